import { t } from "i18next";
import { Activity } from "lucide-react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useEmployees } from "@/features/employees/queries";
import { useParameter } from "@/lib/address";
import { count } from "@/lib/format";
import { Who } from "@/ui/Avatar";
import { Badge, type Tone } from "@/ui/Badge";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { RunActions } from "./RunActions";
import { breakdown, cost, type Run, tokens } from "./spending";

const TONES: Record<Run["status"], Tone> = {
  queued: "neutral",
  running: "accent",
  waiting: "warning",
  answered: "success",
  quiet: "neutral",
  stopped: "neutral",
  out_of_budget: "warning",
  failed: "danger",
};

function took({ created_at, ended_at }: Run) {
  if (!ended_at) return "–";
  return t("runs.seconds", { seconds: count(Math.round((Date.parse(ended_at) - Date.parse(created_at)) / 100) / 10) });
}

const columns = (): Column<Run>[] => [
  {
    title: t("employees.employee"),
    kind: "main",
    cell: (run) => <Who employee name={run.agent_name} about={t("runs.askedBy", { name: run.requester_name })} />,
  },
  { title: t("ui.time"), kind: "extra", cell: (run) => <Time at={run.created_at} /> },
  { title: t("runs.took"), kind: "extra", cell: took },
  { title: t("ui.status"), cell: ({ status }) => <Badge tone={TONES[status]}>{t(`runs.statuses.${status}`)}</Badge> },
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
  { title: t("ui.actions"), kind: "actions", cell: (run) => <RunActions run={run} /> },
];

export function RunsPage() {
  const [employee, setEmployee] = useParameter("employee");
  const employees = useEmployees().data ?? [];
  const runs = useListing(["runs", "list", employee], (query) =>
    api.GET("/api/runs", { params: { query: { ...query, agent_id: employee } } }),
  );
  const filter = (
    <Select
      aria-label={t("employees.employee")}
      className="w-44 sm:w-56"
      options={[["", t("runs.everyEmployee")], ...employees.map(({ id, name }) => [id, name] as const)]}
      value={employee ?? ""}
      onChange={(event) => setEmployee(event.target.value || null)}
    />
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
