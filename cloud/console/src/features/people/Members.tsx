import { t } from "i18next";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { Who } from "@/ui/Avatar";
import { Badge } from "@/ui/Badge";
import { List } from "@/ui/List";
import { byId, type Column, Table } from "@/ui/Table";

import { PersonActions } from "./PersonActions";

type Person = Schema<"PersonOut">;

export function Members() {
  const me = useMe();
  const people = useListing(["people", "list"], (query) => api.GET("/api/users", { params: { query } }));
  const columns: Column<Person>[] = [
    {
      title: t("people.person"),
      kind: "main",
      cell: ({ id, name, email }) => (
        <Who name={name} about={email}>
          {id === me.id ? t("people.you", { name }) : name}
        </Who>
      ),
    },
    {
      title: t("people.role"),
      cell: ({ role, disabled }) =>
        disabled ? (
          <Badge tone="danger">{t("people.disabled")}</Badge>
        ) : (
          <Badge tone={role === "member" ? "neutral" : "accent"}>{t(`people.roles.${role}`)}</Badge>
        ),
    },
    {
      title: t("ui.actions"),
      kind: "actions",
      cell: (person) => <PersonActions person={person} />,
    },
  ];
  return (
    <List of={people} empty={null}>
      {(rows) => <Table stacked rows={rows} columns={columns} rowKey={byId} />}
    </List>
  );
}
