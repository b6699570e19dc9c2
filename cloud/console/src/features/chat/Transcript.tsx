import { t } from "i18next";
import { Trash2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "react-router";

import type { Schema } from "@/api/client";
import { breakdown, cost, type Run, tokens } from "@/features/runs/spending";
import { fromServer } from "@/i18n/server";
import { Avatar } from "@/ui/Avatar";
import { IconButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyButton } from "@/ui/Copy";
import { Confirm } from "@/ui/Dialog";
import { Markdown } from "@/ui/Markdown";
import { Time } from "@/ui/Time";

import { Attached } from "./Attachments";
import { deleteMessage } from "./queries";
import { Step } from "./Step";
import { isStillLive, useStreams } from "./streams";
import { isWakeUp, WakeUp } from "./WakeUp";

type Line = Schema<"Line">;

interface Props {
  conversationId: string;
  name: string;
  lines: Line[];
  runs: Run[];
}

const DELEGATING = ["send_message_to_agent", "send_file_to_agent"];

/** Whether it is something that the employee is given, as opposed to its own doing. */
const comesIn = (line?: Line) => !!line && (line.role === "user" || line.role === "colleague" || isWakeUp(line));

export function Transcript({ conversationId, name, lines: all, runs, own }: Props & { own?: boolean }) {
  const [deleting, setDeleting] = useState<string>();
  const runById = new Map(runs.map((run) => [run.id, run]));
  // A quiet wake-up takes one line. Its steps are on its run's page.
  const quiet = new Set(all.filter(({ code }) => code === "nothing_to_report").map(({ run_id }) => run_id));
  const lines = all.filter((line) => !quiet.has(line.run_id) || comesIn(line) || line.attachments.length > 0);
  const lastOfRun = new Map(lines.map((line) => [line.run_id, line]));
  return (
    <div role="log" aria-label={t("chat.messages")} className="flex flex-col gap-1.5 ps-10">
      {lines.map((line, number) => {
        const run = runById.get(line.run_id);
        if (isWakeUp(line)) return <WakeUp key={line.id} line={line} quiet={quiet.has(line.run_id)} />;
        const opensTurn = comesIn(line) || number === 0 || comesIn(lines[number - 1]);
        return (
          <Fragment key={line.id}>
            {opensTurn && (
              <Speaker name={line.sender_name ?? name} employee={line.role !== "user"} at={line.created_at}>
                {own && line.role === "user" && (
                  <IconButton
                    icon={Trash2}
                    label={t("chat.deleteMessage")}
                    className="-my-1 opacity-0 group-hover:opacity-100 focus-visible:opacity-100 *:size-3.5 pointer-coarse:opacity-100"
                    onClick={() => setDeleting(line.run_id)}
                  />
                )}
              </Speaker>
            )}
            <Content line={line} run={run} />
            {(line.role === "colleague" || DELEGATING.includes(line.step?.tool ?? "")) && (
              <Link to={`/runs/${line.run_id}`} className="w-fit text-xs text-accent hover:underline">
                {t("chat.seeDelegation")}
              </Link>
            )}
            <Attached conversationId={conversationId} files={line.attachments} />
            {run?.ended_at && run.model_calls > 0 && lastOfRun.get(run.id) === line && <Spent run={run} last={line} />}
          </Fragment>
        );
      })}
      <LiveReply {...{ conversationId, name, lines, runs }} />
      {deleting && (
        <Confirm
          title={t("chat.deleteMessage")}
          hint={t("chat.deleteMessageHint")}
          submit={t("chat.delete")}
          action={() => deleteMessage(conversationId, deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </div>
  );
}

function Speaker({
  name,
  employee,
  at,
  children,
}: {
  name: string;
  employee: boolean;
  at?: string;
  children?: ReactNode;
}) {
  return (
    <div className="group -ms-10 -mb-1.5 flex items-center gap-3 not-first:mt-3.5">
      <Avatar name={name} employee={employee} />
      <span className="truncate font-semibold">{name}</span>
      {at && <Time at={at} className="-ms-1 shrink-0 text-xs text-muted" />}
      {children}
    </div>
  );
}

function Content({ line, run }: { line: Line; run?: Run }) {
  if (line.step) return <Step step={line.step} summary={line.text} />;
  const tone = line.routine
    ? "neutral"
    : run?.status === "failed"
      ? "danger"
      : run?.status === "out_of_budget"
        ? "warning"
        : "neutral";
  return (
    <div id={`line-${line.id}`} data-line={line.role}>
      {line.role === "user" && <p className="leading-relaxed whitespace-pre-wrap wrap-anywhere">{line.text}</p>}
      {(line.role === "assistant" || line.role === "colleague") && <Markdown text={line.text} />}
      {line.role === "notice" && <Callout tone={tone}>{fromServer(line.code, line.text, line.values)}</Callout>}
    </div>
  );
}

function Spent({ run, last }: { run: Run; last: Line }) {
  return (
    <div className="flex h-6 items-center gap-1 text-xs text-muted">
      <span data-line="cost" title={breakdown(run)}>
        {t("runs.tokenCount", { tokens: tokens(run) })} · {cost(run)}
      </span>
      {last.role === "assistant" && <CopyButton text={last.text} className="*:size-3.5" />}
    </div>
  );
}

function LiveReply({ conversationId, name, lines, runs }: Props) {
  const stream = useStreams((streams) => streams[conversationId]);
  if (!stream || !isStillLive(stream, lines, runs)) return null;
  return (
    <>
      {comesIn(lines.at(-1)) && <Speaker employee name={name} />}
      <div data-line="streaming" aria-hidden>
        <Markdown text={stream.whole ? stream.text : `… ${stream.text}`} />
      </div>
    </>
  );
}
