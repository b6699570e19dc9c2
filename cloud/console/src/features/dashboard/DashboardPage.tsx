import { t } from "i18next";
import { LayoutDashboard } from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { Presence } from "@/features/employees/Presence";
import { useParameter } from "@/lib/address";
import { count, moment, money } from "@/lib/format";
import { Who } from "@/ui/Avatar";
import { Badge, type Tone } from "@/ui/Badge";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";

import { Sparkline } from "./Sparkline";
import { sum, Totals } from "./Totals";

type Standing = Schema<"EmployeeStanding">;

const SHOWN = ["flagged", "working", "waiting", "idle", "paused"] as const;
const TONES: Record<Standing["state"], Tone> = {
  working: "accent",
  waiting: "warning",
  idle: "neutral",
  paused: "neutral",
};

function Employee({ row }: { row: Standing }) {
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <Link to={`/employees/${row.id}/activity`} className="me-1 min-w-0 hover:[&_.font-medium]:underline">
        <Who employee name={row.name} about={row.owner_name} />
      </Link>
      {row.flags.map((flag) => (
        <Link
          key={flag}
          className="flex"
          title={t(`dashboard.rules.${flag}`)}
          to={flag === "absent" ? "/devices" : `/runs?employee=${row.id}`}
        >
          <Badge tone={flag === "failing" ? "danger" : "warning"}>
            {t(`dashboard.flags.${flag}`, { failures: row.failures })}
          </Badge>
        </Link>
      ))}
    </div>
  );
}

function Now({ row: { state, work, last_run_at: last } }: { row: Standing }) {
  const waits = state === "waiting" && (work?.status === "queued" ? "queued" : "approval");
  return (
    <div className="flex items-center gap-x-2 gap-y-0.5 text-xs text-muted sm:flex-col sm:items-start">
      <Badge dot tone={TONES[state]}>
        {waits ? t(`dashboard.waits.${waits}`) : t(`dashboard.states.${state}`)}
      </Badge>
      {work ? (
        <Link to={`/runs/${work.run_id}`} className="max-w-48 truncate hover:underline sm:max-w-64">
          {t("dashboard.work", {
            cause: t(`runs.causes.${work.cause}`),
            name: work.requester_name,
            time: moment(work.since),
          })}
          {work.others > 0 && ` · +${count(work.others)}`}
        </Link>
      ) : (
        <span>{last ? t("dashboard.lastRun", { time: moment(last) }) : t("dashboard.neverRan")}</span>
      )}
    </div>
  );
}

function spending(unit: "cost" | "tokens", format: (value: number) => string): Column<Standing> {
  return {
    title: t(`dashboard.today.${unit}`),
    kind: "number",
    cell: ({ trend, flags }) => (
      <span className="flex items-center justify-end gap-2">
        {unit === "tokens" && <span className="text-muted sm:hidden">{t("runs.tokens")}</span>}
        {format(trend[unit].at(-1)!)}
        <Sparkline
          values={trend[unit]}
          label={t("dashboard.inDays", { amount: format(sum(trend[unit])) })}
          className={flags.includes("spike") ? "text-warning" : "text-accent"}
        />
      </span>
    ),
  };
}

const columns = (): Column<Standing>[] => [
  { title: t("employees.employee"), kind: "main", cell: (row) => <Employee row={row} /> },
  { title: t("dashboard.now"), cell: (row) => <Now row={row} /> },
  { title: t("dashboard.presence"), cell: (row) => <Presence employee={row} /> },
  spending("cost", money),
  spending("tokens", count),
];

export function DashboardPage() {
  const [chosen, setChosen] = useParameter("show");
  const show = SHOWN.find((name) => name === chosen);
  const rows = useListing(["activity", "dashboard", show], (query) =>
    api.GET("/api/dashboard", { params: { query: { ...query, show } } }),
  );
  const totals = (rows.query.data?.pages[0] as Schema<"Dashboard"> | undefined)?.totals;
  const filter = (
    <Select
      aria-label={t("ui.status")}
      className="w-44"
      options={[["", t("runs.everyEmployee")], ...SHOWN.map((name) => [name, t(`dashboard.states.${name}`)] as const)]}
      value={show ?? ""}
      onChange={(event) => setChosen(event.target.value || null)}
    />
  );
  const empty = totals?.employees ? "none" : "empty";
  return (
    <Page title={t("shell.nav.dashboard")} hint={t("dashboard.hint")}>
      {!!totals?.employees && <Totals totals={totals} />}
      <List
        of={rows}
        filters={!!totals?.employees && filter}
        empty={<Empty icon={LayoutDashboard} title={t(`dashboard.${empty}Title`)} hint={t(`dashboard.${empty}Hint`)} />}
      >
        {(items) => <Table stacked rows={items} columns={columns()} rowKey={byId} />}
      </List>
    </Page>
  );
}
