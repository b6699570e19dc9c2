import { t } from "i18next";
import { History as HistoryIcon } from "lucide-react";
import { Link } from "react-router";

import type { Schema } from "@/api/client";
import { browserZone, exactMoment } from "@/lib/format";
import { Badge, type Tone } from "@/ui/Badge";
import { Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";

import { type Trigger, useHistory } from "./queries";
import { slot } from "./words";

type Firing = Schema<"FiringOut">;

const TONES: Record<string, Tone> = {
  answered: "success",
  running: "accent",
  waiting: "warning",
  out_of_budget: "warning",
  failed: "danger",
  check_failed: "danger",
  missed: "warning",
};

export function History({ trigger, title, onClose }: { trigger: Trigger; title: string; onClose: () => void }) {
  const empty = <Empty icon={HistoryIcon} title={t("triggers.noHistory")} hint={t("triggers.noHistoryHint")} />;
  return (
    <Dialog wide title={title} hint={t("triggers.historyHint", { zone: browserZone })} onClose={onClose}>
      <List of={useHistory(trigger)} searchable={false} empty={empty}>
        {(firings) => (
          <ol className="divide-y border-t text-sm">
            {firings.map((firing) => (
              <Record key={firing.id} firing={firing} trigger={trigger} />
            ))}
          </ol>
        )}
      </List>
    </Dialog>
  );
}

function Record({ firing, trigger }: { firing: Firing; trigger: Trigger }) {
  const { why, outcome, due_at, until } = firing;
  const ran = trigger.remind && outcome === "answered" ? "reminded" : (outcome ?? "gathering");
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
      <time dateTime={due_at} title={exactMoment(due_at)} className="min-w-36 tabular-nums">
        {slot(due_at)}
        {until && ` – ${slot(until)}`}
      </time>
      <Badge tone={TONES[why ?? outcome ?? ""]}>{t(why ? `triggers.why.${why}` : `triggers.ran.${ran}`)}</Badge>
      {firing.by_hand && <span className="text-muted">{t("triggers.byHand")}</span>}
      {firing.detail && <span className="min-w-0 wrap-anywhere text-muted">{firing.detail}</span>}
      {firing.run_id && (
        <Link to={`/runs/${firing.run_id}`} className="ms-auto text-accent hover:underline">
          {t("triggers.seeRun")}
        </Link>
      )}
    </li>
  );
}
