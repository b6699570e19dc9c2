import { t } from "i18next";
import {
  Activity,
  AlarmClock,
  File,
  Flag,
  type LucideIcon,
  MessageSquare,
  Settings,
  ShieldQuestion,
  Wrench,
} from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { actorOf } from "@/features/audit/EventDialog";
import { factsOf } from "@/features/audit/EventTable";
import { boundsOf, Period } from "@/features/audit/Period";
import type { Employee } from "@/features/employees/queries";
import { useParameter } from "@/lib/address";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { Time } from "@/ui/Time";

type Happening = Schema<"Happening">;

const TYPES = ["runs", "tools", "approvals", "triggers", "files", "plaza", "settings"] as const;
const ICONS: Record<string, LucideIcon> = {
  message: MessageSquare,
  plaza: MessageSquare,
  run: Flag,
  tool: Wrench,
  approval: ShieldQuestion,
  trigger: AlarmClock,
  heartbeat: AlarmClock,
  file: File,
};
const BAD_ENDS: unknown[] = ["failed", "refused", "denied", "out_of_budget"];

export function EmployeeActivity({ employee }: { employee: Employee }) {
  if (employee.can_manage) return <Timeline id={employee.id} />;
  const hint = t("dashboard.activity.managersHint", { owner: employee.owner_name });
  return <Empty icon={Activity} title={t("dashboard.activity.managersTitle")} hint={hint} />;
}

function Timeline({ id }: { id: string }) {
  const [chosen, setChosen] = useParameter("type");
  const [period, setPeriod] = useParameter("period");
  const type = TYPES.find((name) => name === chosen);
  const events = useListing(["activity", id, type, period], (query) =>
    api.GET("/api/agents/{agent_id}/activity", {
      params: { path: { agent_id: id }, query: { ...query, type, ...boundsOf(period) } },
    }),
  );
  const filters = (
    <>
      <Select
        aria-label={t("dashboard.activity.type")}
        className="w-44 max-sm:grow"
        options={[
          ["", t("audit.everyAction")],
          ...TYPES.map((name) => [name, t(`dashboard.activity.types.${name}`)] as const),
        ]}
        value={type ?? ""}
        onChange={(event) => setChosen(event.target.value || null)}
      />
      <Period value={period} onChange={setPeriod} />
    </>
  );
  return (
    <List
      of={events}
      searchable={false}
      filters={filters}
      empty={<Empty icon={Activity} title={t("audit.emptyTitle")} hint={t("dashboard.activity.emptyHint")} />}
    >
      {(items) => (
        <ol className="card divide-y">
          {items.map((event) => (
            <Entry key={event.id} event={event} />
          ))}
        </ol>
      )}
    </List>
  );
}

function Entry({ event }: { event: Happening }) {
  const Icon = ICONS[event.action.split(".")[0]!] ?? Settings;
  const isBad = BAD_ENDS.includes(event.detail.status ?? event.detail.outcome);
  return (
    <li data-event={event.action} className="flex items-start gap-3 px-3 py-2.5">
      <Icon className={isBad ? "mt-0.5 text-danger" : "mt-0.5 text-muted"} />
      <div className="min-w-0 grow wrap-anywhere">
        <p>{sentence(event)}</p>
        <p className="text-sm text-muted empty:hidden">
          {event.run_id && event.cause ? (
            <Link to={`/runs/${event.run_id}`} className="link">
              {t("runs.causeFor", { cause: t(`runs.causes.${event.cause}`), name: event.requester_name ?? "" })}
            </Link>
          ) : (
            factsOf(event) || null
          )}
        </p>
      </div>
      <Time at={event.at} className="shrink-0 text-sm text-muted tabular-nums" />
    </li>
  );
}

function sentence(event: Happening) {
  const who = actorOf(event);
  const { tool, status, outcome } = event.detail;
  if (event.action === "tool.called") {
    return t(`dashboard.activity.called.${status as "done" | "failed" | "refused" | "interrupted"}`, {
      who,
      tool: String(tool),
    });
  }
  if (event.action === "approval.asked") return t("dashboard.activity.asked", { who, tool: String(tool) });
  if (event.action === "approval.decided") {
    return t(`dashboard.activity.decided.${status as "approved" | "denied" | "expired" | "cancelled"}`, { who });
  }
  if (event.action === "run.ended") {
    return t("dashboard.activity.ended", { outcome: t(`runs.statuses.${outcome as Schema<"RunStatus">}`) });
  }
  if (event.action === "message.sent" && (event.cause === "trigger" || event.cause === "heartbeat")) {
    return t(`dashboard.activity.woken.${event.cause}`);
  }
  const did = t(`audit.actions.${event.action}`);
  return t("dashboard.activity.did", { who, did: did.charAt(0).toLowerCase() + did.slice(1) });
}
