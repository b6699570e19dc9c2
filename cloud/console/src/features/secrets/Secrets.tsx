import { t } from "i18next";
import { KeyRound, Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useEmployees } from "@/features/employees/queries";
import { useAdding } from "@/lib/address";
import { Button } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { type Secret, SecretDialog } from "./SecretDialog";

export function Secrets() {
  const adding = useAdding();
  const employees = useEmployees().data ?? [];
  const secrets = useListing(["secrets"], (query) => api.GET("/api/secrets", { params: { query } }));
  const users = ({ for_all_agents, agent_ids }: Secret) => {
    if (for_all_agents) return t("secrets.all");
    const names = employees.filter(({ id }) => agent_ids.includes(id)).map(({ name }) => name);
    return agent_ids.length ? names.join(", ") : t("secrets.nobody");
  };
  const columns: Column<Secret>[] = [
    {
      title: t("ui.name"),
      kind: "main",
      cell: ({ name, hosts, description }) => (
        <>
          <p className="truncate font-mono text-sm font-medium">{`{{secret:${name}}}`}</p>
          <p className="truncate text-sm text-muted">{[hosts.join(", "), description].filter(Boolean).join(" · ")}</p>
        </>
      ),
    },
    { title: t("secrets.who"), kind: "extra", cell: (secret) => <span>{users(secret)}</span> },
    { title: t("secrets.changed"), kind: "extra", cell: (secret) => <Time at={secret.updated_at} /> },
    { title: t("ui.actions"), kind: "actions", cell: (secret) => <Actions secret={secret} /> },
  ];
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <p className="grow basis-64 text-sm text-muted">{t("secrets.hint")}</p>
        <Button look="primary" icon={Plus} onClick={adding.open}>
          {t("secrets.add")}
        </Button>
      </div>
      <List
        of={secrets}
        empty={<Empty icon={KeyRound} title={t("secrets.emptyTitle")} hint={t("secrets.emptyHint")} />}
      >
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {adding.isOpen && <SecretDialog onClose={adding.close} />}
    </>
  );
}

function Actions({ secret }: { secret: Secret }) {
  const [doing, setDoing] = useState<"edit" | "remove">();
  const close = () => setDoing(undefined);
  return (
    <>
      <RowMenu name={secret.name}>
        <MenuItem icon={Pencil} onSelect={() => setDoing("edit")}>
          {t("ui.edit")}
        </MenuItem>
        <MenuItem danger icon={Trash2} onSelect={() => setDoing("remove")}>
          {t("secrets.remove")}
        </MenuItem>
      </RowMenu>
      {doing === "edit" && <SecretDialog secret={secret} onClose={close} />}
      {doing === "remove" && (
        <Confirm
          title={t("secrets.removeTitle", { name: secret.name })}
          hint={t("secrets.removeHint")}
          submit={t("secrets.remove")}
          action={() => api.DELETE("/api/secrets/{secret_id}", { params: { path: { secret_id: secret.id } } })}
          onClose={close}
        />
      )}
    </>
  );
}
