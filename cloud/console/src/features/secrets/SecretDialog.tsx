import { t } from "i18next";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { useEmployees } from "@/features/employees/queries";
import { Dialog } from "@/ui/Dialog";
import { Choice, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";

export type Secret = Schema<"SecretOut">;

/** Without a secret, it adds one. */
export function SecretDialog({ secret, onClose }: { secret?: Secret; onClose: () => void }) {
  const employees = useEmployees();
  const save = async (value: Values, form: FormData) => {
    const body = {
      hosts: value("hosts").match(/[^\s,;，；、]+/g) ?? [],
      description: value("description"),
      for_all_agents: value("who") === "all",
      agent_ids: form.getAll("agent_ids") as string[],
    };
    if (!secret) return api.POST("/api/secrets", { body: { ...body, name: value("name"), value: value("value") } });
    const params = { path: { secret_id: secret.id } };
    return api.PATCH("/api/secrets/{secret_id}", { params, body: { ...body, value: value("value") || undefined } });
  };
  return (
    <Dialog title={secret?.name ?? t("secrets.add")} onClose={onClose}>
      <Loaded query={employees}>
        {(all) => (
          <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
            {!secret && (
              <TextField
                name="name"
                label={t("ui.name")}
                hint={t("secrets.nameHint")}
                placeholder={t("secrets.nameExample")}
                pattern="\s*[A-Za-z]\w{0,63}\s*"
                autoComplete="off"
              />
            )}
            <TextField
              name="value"
              label={t("secrets.value")}
              hint={t(secret ? "secrets.valueKept" : "secrets.valueHint")}
              type="password"
              autoComplete="new-password"
              minLength={6}
              optional={!!secret}
            />
            <TextField
              name="hosts"
              label={t("secrets.hosts")}
              hint={t("secrets.hostsHint")}
              placeholder={t("secrets.hostsExample")}
              autoCapitalize="off"
              defaultValue={secret?.hosts.join(", ")}
            />
            <TextField
              name="description"
              label={t("secrets.description")}
              hint={t("secrets.descriptionHint")}
              maxLength={200}
              defaultValue={secret?.description}
              optional
            />
            <Users secret={secret} employees={all.filter(({ host }) => host !== "external")} />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

function Users({ secret, employees }: { secret?: Secret; employees: Schema<"AgentOut">[] }) {
  const [who, setWho] = useState(secret?.for_all_agents ? "all" : "chosen");
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 text-sm font-medium">{t("secrets.who")}</legend>
      {(["all", "chosen"] as const).map((option) => (
        <Choice
          key={option}
          name="who"
          value={option}
          label={t(`secrets.${option}`)}
          hint={t(`secrets.${option}Hint`)}
          checked={who === option}
          onChange={() => setWho(option)}
        />
      ))}
      <div hidden={who === "all"} className="grid max-h-44 gap-x-4 overflow-y-auto px-3 sm:grid-cols-2">
        {employees.map(({ id, name }) => (
          <label key={id} className="flex min-w-0 cursor-pointer items-center gap-3 py-1.5">
            <input type="checkbox" name="agent_ids" value={id} defaultChecked={secret?.agent_ids.includes(id)} />
            <span className="truncate">{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
