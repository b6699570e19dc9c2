import { t } from "i18next";
import { useState } from "react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { count } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, type Values } from "@/ui/Form";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { byId, type Column, Table } from "@/ui/Table";

import { type Quota, QuotaField, QUOTAS, quotas } from "./fields";
import { Gauge } from "./Gauge";
import { type Allowance, useLimits } from "./queries";

export function PeopleLimits() {
  const people = useListing(["limits", "people"], (query) => api.GET("/api/limits/people", { params: { query } }));
  const [editing, setEditing] = useState<Allowance>();
  const columns: Column<Allowance>[] = [
    {
      title: t("usage.groupings.person"),
      kind: "main",
      cell: ({ name, exempt, own }) => (
        <p className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span>
          {exempt ? (
            <Badge>{t("usage.exempt")}</Badge>
          ) : (
            own.length > 0 && <Badge tone="accent">{t("usage.own")}</Badge>
          )}
        </p>
      ),
    },
    {
      title: t("usage.messages"),
      cell: (person) =>
        !person.exempt && (
          <div className="w-36 text-sm">
            <Gauge used={person.messages} limit={person.max_messages} />
          </div>
        ),
    },
    {
      title: t("usage.limits.message_period"),
      kind: "extra",
      cell: ({ max_messages, message_period }) => max_messages !== null && t(`usage.renews.${message_period}`),
    },
    {
      title: t("usage.employees"),
      kind: "extra",
      cell: ({ agents, max_agents }) => count(agents) + (max_agents === null ? "" : ` / ${count(max_agents)}`),
    },
    {
      title: t("ui.actions"),
      kind: "actions",
      cell: (person) => !person.exempt && <Button onClick={() => setEditing(person)}>{t("usage.change")}</Button>,
    },
  ];
  return (
    <>
      <List of={people} empty={null}>
        {(rows) => <Table stacked rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {editing && <OwnLimits person={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function OwnLimits({ person, onClose }: { person: Allowance; onClose: () => void }) {
  const [own, setOwn] = useState(QUOTAS.filter((name) => person.own.includes(name)));
  const toggle = (name: Quota) => setOwn(own.includes(name) ? own.filter((other) => other !== name) : [...own, name]);
  const save = (value: Values) =>
    api.PUT("/api/limits/people/{person_id}", { params: { path: { person_id: person.id } }, body: quotas(value, own) });
  return (
    <Dialog title={t("usage.ownTitle", { name: person.name })} hint={t("usage.ownHint")} onClose={onClose}>
      <Loaded query={useLimits()}>
        {(company) => (
          <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
            {QUOTAS.map((name) => {
              const follows = !own.includes(name);
              return (
                <div key={name} className="grid grid-cols-[1fr_auto] items-end gap-4">
                  <QuotaField key={String(follows)} name={name} of={follows ? company : person} disabled={follows} />
                  <label className="flex h-9 items-center gap-2 text-sm">
                    <input type="checkbox" checked={follows} onChange={() => toggle(name)} />
                    {t("usage.follows")}
                    <span className="sr-only">{t(`usage.limits.${name}`)}</span>
                  </label>
                </div>
              );
            })}
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
