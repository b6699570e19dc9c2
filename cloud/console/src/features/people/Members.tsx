import { t } from "i18next";
import { Users } from "lucide-react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { useDepartments } from "@/features/directory/queries";
import { useParameter } from "@/lib/address";
import { Who } from "@/ui/Avatar";
import { Badge } from "@/ui/Badge";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { byId, type Column, Table } from "@/ui/Table";

import { OffboardDialog } from "./OffboardDialog";
import { PersonActions } from "./PersonActions";
import type { Person } from "./queries";

export function Members() {
  const [department, setDepartment] = useParameter("department");
  const [shown, setShown] = useParameter("show");
  const [leaver, setLeaver] = useParameter("offboard");
  const departments = useDepartments().data ?? [];
  const filter = { department_id: department ?? undefined, disabled: shown ? shown === "left" : undefined };
  const people = useListing(["people", "list", filter], (query) =>
    api.GET("/api/users", { params: { query: { ...query, ...filter } } }),
  );
  const columns = useColumns();
  const filters = (
    <>
      {departments.length > 0 && (
        <Select
          aria-label={t("people.allDepartments")}
          className="max-w-56"
          options={[["", t("people.allDepartments")], ...departments.map(({ id, path }) => [id, path] as const)]}
          value={department ?? ""}
          onChange={({ target }) => setDepartment(target.value || null)}
        />
      )}
      <Select
        aria-label={t("people.show")}
        options={[
          ["", t("people.shown.all")],
          ["here", t("people.shown.here")],
          ["left", t("people.shown.left")],
        ]}
        value={shown ?? ""}
        onChange={({ target }) => setShown(target.value || null)}
      />
    </>
  );
  const empty = <Empty icon={Users} title={t("people.noneTitle")} hint={department ? t("people.noneHint") : ""} />;
  return (
    <>
      <List of={people} filters={filters} empty={empty}>
        {(rows) => <Table stacked rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {leaver && <OffboardDialog id={leaver} onClose={() => setLeaver(null)} />}
    </>
  );
}

function useColumns(): Column<Person>[] {
  const me = useMe();
  const departments = new Map(useDepartments().data?.map((department) => [department.id, department]));
  return [
    {
      title: t("people.person"),
      kind: "main",
      cell: ({ id, name, email, title }) => (
        <Who name={name} about={title ? `${title} · ${email}` : email}>
          {id === me.id ? t("people.you", { name }) : name}
        </Who>
      ),
    },
    { title: t("people.manager"), kind: "extra", cell: ({ manager_name }) => <span>{manager_name ?? "–"}</span> },
    {
      title: t("people.department"),
      kind: "extra",
      cell: ({ department_id }) => <span>{departments.get(department_id ?? "")?.path ?? "–"}</span>,
    },
    {
      title: t("people.role"),
      cell: ({ role, disabled }) =>
        disabled ? (
          <Badge tone="danger">{t("people.left")}</Badge>
        ) : (
          <Badge tone={role === "member" ? "neutral" : "accent"}>{t(`people.roles.${role}`)}</Badge>
        ),
    },
    { title: t("ui.actions"), kind: "actions", cell: (person) => <PersonActions person={person} /> },
  ];
}
