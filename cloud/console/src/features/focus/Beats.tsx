import { t } from "i18next";
import { HeartPulse } from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { at, type Employee } from "@/features/employees/queries";
import { fromServer } from "@/i18n/server";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

type Beat = Schema<"BeatOut">;

const columns = (): Column<Beat>[] => [
  { title: t("ui.time"), cell: (beat) => <Time at={beat.at} className="text-sm text-muted" /> },
  { title: t("focus.outcome"), cell: (beat) => <Outcome beat={beat} /> },
  {
    title: t("focus.details"),
    kind: "main",
    cell: (beat) => (
      <div className="text-sm whitespace-normal wrap-anywhere">
        <Details beat={beat} />
      </div>
    ),
  },
];

export function Beats({ employee }: { employee: Employee }) {
  const path = "/api/agents/{agent_id}/heartbeat/beats";
  const beats = useListing(["focus", employee.id, "beats"], ({ cursor }) =>
    api.GET(path, { params: { ...at(employee), query: { cursor, limit: 10 } } }),
  );
  const beat = useAction(() => api.POST(path, { params: at(employee) }));
  const empty = <Empty icon={HeartPulse} title={t("focus.noBeatsTitle")} hint={t("focus.noBeatsHint")} />;
  return (
    <section aria-label={t("focus.beats")} className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-lg font-semibold">{t("focus.beats")}</h2>
        <Button icon={HeartPulse} busy={beat.isPending} onClick={() => beat.mutate()}>
          {t("focus.beatNow")}
        </Button>
      </div>
      <List of={beats} searchable={false} empty={empty}>
        {(rows) => <Table stacked rows={rows} columns={columns()} rowKey={byId} />}
      </List>
    </section>
  );
}

function Outcome({ beat: { id, status, problem } }: { beat: Beat }) {
  if (!status) return <Badge>{t("focus.skipped")}</Badge>;
  const ended = status === "answered" || status === "quiet";
  return (
    <Link to={`/runs/${id}`}>
      <Badge tone={problem ? "danger" : ended ? "success" : "accent"}>
        {ended ? t(status === "quiet" ? "focus.quiet" : "focus.ran") : t(`runs.statuses.${status}`)}
      </Badge>
    </Link>
  );
}

function Details({ beat }: { beat: Beat }) {
  if (beat.skipped) return <span className="text-muted">{t(`focus.skips.${beat.skipped}`)}</span>;
  if (beat.problem) return fromServer(beat.problem.code, beat.problem.text, beat.problem.values);
  if (beat.status === "quiet") return t("focus.nothingToSay");
  if (!beat.conversation_id) return t(beat.shared ? "focus.forShared" : "focus.forYou");
  return (
    <Link to={`/chat/${beat.conversation_id}`} className="font-medium text-accent hover:underline">
      {t("focus.read")}
    </Link>
  );
}
