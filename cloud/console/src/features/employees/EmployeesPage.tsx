import { t } from "i18next";
import { Bot, MessageSquare, Plus, Upload } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { ImportDialog } from "@/features/templates/ImportDialog";
import { useTemplates } from "@/features/templates/TemplatePicker";
import { useAdding } from "@/lib/address";
import { Who } from "@/ui/Avatar";
import { Button, ButtonLink } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";

import { HireDialog } from "./HireDialog";
import { Status } from "./Presence";
import type { Employee } from "./queries";

const columns = (): Column<Employee>[] => [
  {
    title: t("employees.employee"),
    kind: "main",
    cell: ({ id, name, job, host }) => (
      <Who employee name={name} about={job || (host !== "cloud" && t(`employees.hosts.${host}`))}>
        <Link to={`/employees/${id}`} className="hover:underline">
          {name}
        </Link>
      </Who>
    ),
  },
  { title: t("employees.owner"), kind: "extra", cell: (employee) => <span>{employee.owner_name}</span> },
  {
    title: t("employees.visibility"),
    kind: "extra",
    cell: ({ visibility }) => t(`employees.visibilities.${visibility}`),
  },
  { title: t("ui.status"), cell: (employee) => <Status employee={employee} /> },
  {
    title: t("ui.actions"),
    kind: "actions",
    cell: ({ id, name }) => (
      <ButtonLink to={`/chat/new/${id}`} look="quiet" icon={MessageSquare} aria-label={t("chat.message", { name })}>
        <span className="max-sm:hidden">{t("employees.message")}</span>
      </ButtonLink>
    ),
  },
];

export function EmployeesPage() {
  const hiring = useAdding();
  const [importing, setImporting] = useState(false);
  useTemplates(); // So that the dialog opens at its full height.
  const employees = useListing(["agents", "list"], (query) => api.GET("/api/agents", { params: { query } }));
  const hire = (
    <>
      <Button look="primary" icon={Plus} onClick={hiring.open}>
        {t("employees.hire")}
      </Button>
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {t("templates.import")}
      </Button>
    </>
  );
  return (
    <Page title={t("shell.nav.employees")} hint={t("employees.hint")} actions={hire}>
      <List
        of={employees}
        empty={<Empty icon={Bot} title={t("employees.emptyTitle")} hint={t("employees.emptyHint")} />}
      >
        {(rows) => <Table stacked rows={rows} columns={columns()} rowKey={byId} />}
      </List>
      {hiring.isOpen && <HireDialog onClose={hiring.close} />}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}
