import { t } from "i18next";
import { Activity } from "lucide-react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useEmployees } from "@/features/employees/queries";
import { useParameter } from "@/lib/address";
import { Who } from "@/ui/Avatar";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { RunActions } from "./RunActions";
import { RunStatus, STATUSES, took } from "./RunStatus";
import { breakdown, cost, type Run, tokens } from "./spending";

const CAUSES = ["chat", "api", "trigger", "heartbeat", "delegation", "group"] as const;

const columns = (): Column<Run>[] => [
  {
    title: t("employees.employee"),
    kind: "main",
    cell: (run) => (
      <Link to={`/runs/${run.id}`} className="block hover:[&_.font-medium]:underline">
        <Who employee name={run.agent_name} about={t("runs.askedBy", { name: run.requester_name })} />
      </Link>
    ),
  },
  { title: t("ui.time"), kind: "extra", cell: (run) => <Time at={run.created_at} /> },
  { title: t("runs.took"), kind: "extra", cell: took },
  { title: t("ui.status"), cell: ({ status }) => <RunStatus status={status} /> },
  {
    title: t("runs.tokens"),
    kind: "number",
    cell: (run) => (
      <span title={breakdown(run)}>
        <span className="max-sm:hidden">{tokens(run)}</span>
        <span className="sm:hidden">{t("runs.tokenCount", { tokens: tokens(run) })}</span>
      </span>
    ),
  },
  {
    title: t("runs.cost"),
    kind: "number",
    cell: (run) => <span title={run.cost === null ? t("runs.noPriceHint") : undefined}>{cost(run)}</span>,
  },
  {
    title: t("runs.cause"),
    cell: ({ cause }) => <span className="text-sm text-muted">{t(`runs.causes.${cause}`)}</span>,
  },
  { title: t("ui.actions"), kind: "actions", cell: (run) => <RunActions run={run} /> },
];

export function RunsPage() {
  const [employee, setEmployee] = useParameter("employee");
  const [chosenCause, setCause] = useParameter("cause");
  const [chosenStatus, setStatus] = useParameter("status");
  const cause = CAUSES.find((name) => name === chosenCause);
  const status = STATUSES.find((name) => name === chosenStatus);
  const employees = useEmployees().data ?? [];
  const runs = useListing(["runs", "list", employee, cause, status], (query) =>
    api.GET("/api/runs", { params: { query: { ...query, agent_id: employee, cause, status } } }),
  );
  const filter = (
    <>
      <Select
        aria-label={t("employees.employee")}
        className="w-44 sm:w-56"
        options={[["", t("runs.everyEmployee")], ...employees.map(({ id, name }) => [id, name] as const)]}
        value={employee ?? ""}
        onChange={(event) => setEmployee(event.target.value || null)}
      />
      <Select
        aria-label={t("runs.cause")}
        className="w-36 max-sm:grow"
        options={[["", t("runs.everyCause")], ...CAUSES.map((name) => [name, t(`runs.causes.${name}`)] as const)]}
        value={cause ?? ""}
        onChange={(event) => setCause(event.target.value || null)}
      />
      <Select
        aria-label={t("ui.status")}
        className="w-36 max-sm:grow"
        options={[["", t("runs.everyStatus")], ...STATUSES.map((name) => [name, t(`runs.statuses.${name}`)] as const)]}
        value={status ?? ""}
        onChange={(event) => setStatus(event.target.value || null)}
      />
    </>
  );
  return (
    <Page title={t("shell.nav.runs")} hint={t("runs.hint")}>
      <List
        of={runs}
        filters={filter}
        empty={<Empty icon={Activity} title={t("runs.emptyTitle")} hint={t("runs.emptyHint")} />}
      >
        {(rows) => <Table stacked rows={rows} columns={columns()} rowKey={byId} />}
      </List>
    </Page>
  );
}
