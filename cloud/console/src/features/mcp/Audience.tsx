import { t } from "i18next";
import { useState } from "react";

import { useEmployees } from "@/features/employees/queries";
import { CONTROL, SelectField } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";

import type { Server } from "./queries";

const NEEDS_SEARCH = 8;

export function audience(form: FormData) {
  return { for_everyone: form.get("audience") === "everyone", agent_ids: form.getAll("agent") as string[] };
}

export function AudienceFields({ server }: { server?: Server }) {
  const [everyone, setEveryone] = useState(server?.for_everyone ?? false);
  return (
    <div className="flex flex-col gap-2">
      <SelectField
        name="audience"
        label={t("mcp.audience")}
        hint={everyone && t("mcp.everyoneHint")}
        options={[
          ["named", t("mcp.named")],
          ["everyone", t("mcp.everyone")],
        ]}
        value={everyone ? "everyone" : "named"}
        onChange={(event) => setEveryone(event.target.value === "everyone")}
      />
      {!everyone && <Named chosen={server?.agent_ids ?? []} />}
    </div>
  );
}

/** Those that a search hides stay in the form. */
function Named({ chosen }: { chosen: string[] }) {
  const [search, setSearch] = useState("");
  return (
    <Loaded query={useEmployees()}>
      {(employees) => (
        <>
          {employees.length > NEEDS_SEARCH && (
            <input
              type="search"
              aria-label={t("ui.search")}
              placeholder={t("ui.search")}
              className={`${CONTROL} h-9`}
              onChange={(event) => setSearch(event.target.value.trim().toLowerCase())}
            />
          )}
          <div className="max-h-44 overflow-y-auto rounded-md border p-1 empty:hidden">
            {employees
              .filter(({ host }) => host !== "external")
              .map(({ id, name }) => (
                <label
                  key={id}
                  hidden={!name.toLowerCase().includes(search)}
                  className="flex h-8 cursor-pointer items-center gap-2 rounded-sm px-2 hover:bg-sunken pointer-coarse:h-10"
                >
                  <input type="checkbox" name="agent" value={id} defaultChecked={chosen.includes(id)} />
                  <span className="truncate">{name}</span>
                </label>
              ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

export function AudienceSummary({ server }: { server: Server }) {
  const named = useEmployees().data?.filter(({ id }) => server.agent_ids.includes(id));
  if (server.for_everyone) return <span>{t("mcp.everyone")}</span>;
  if (!server.agent_ids.length) return <span className="text-warning">{t("mcp.nobody")}</span>;
  if (server.agent_ids.length > 3) return <span>{t("mcp.employeeCount", { n: server.agent_ids.length })}</span>;
  return <span>{named?.map(({ name }) => name).join(t("mcp.comma"))}</span>;
}
