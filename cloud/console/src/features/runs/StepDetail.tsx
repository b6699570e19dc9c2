import { exists, type ParseKeys, t } from "i18next";
import { Cpu, Flag, Info, MessageSquare, ShieldCheck, ShieldQuestion, Sparkles, Wrench } from "lucide-react";
import type { ReactNode } from "react";

import type { Schema } from "@/api/client";
import { RuleLine } from "@/features/autonomy/RuleLine";
import { describeCall, fromServer } from "@/i18n/server";
import { count, exactMoment, money, series } from "@/lib/format";
import { Arguments } from "@/ui/Arguments";
import { Markdown } from "@/ui/Markdown";

import { duration } from "./RunStatus";
import type { Run } from "./spending";

export type Step = Schema<"ReplayStep">;

const MARKS = {
  message: MessageSquare,
  reply: Sparkles,
  model: Cpu,
  tool: Wrench,
  asked: ShieldQuestion,
  decided: ShieldCheck,
  notice: Info,
  ended: Flag,
};
const BAD_ENDS = ["failed", "refused", "denied", "out_of_budget"];
const STATUS_WORDS = ["chat.step", "approvals.statuses", "runs.statuses", "runs.replay.calls"];

export function StepMark({ step }: { step: Step }) {
  const Mark = MARKS[step.kind];
  return <Mark className={BAD_ENDS.includes(step.status ?? "") ? "text-danger" : "text-muted"} />;
}

function statusOf({ status }: Step) {
  const key = STATUS_WORDS.map((place) => `${place}.${status}`).find((key) => exists(key));
  return key ? t(key as ParseKeys & "ui.done") : (status ?? "");
}

export function titleOf(step: Step, run: Run) {
  const { kind, tool, words } = step;
  const call = tool && words ? describeCall(tool, words.arguments, words.text) : (tool ?? "");
  if (kind === "tool") return call;
  if (kind === "reply" && !words?.text.trim()) return t("runs.replay.chose");
  const who = kind === "reply" ? (step.by_worker ? t("runs.replay.worker") : run.agent_name) : step.who;
  return t(`runs.replay.kinds.${kind}`, { who: who ?? t("audit.system"), call, status: statusOf(step) });
}

export function StepDetail({ step, run }: { step: Step; run: Run }) {
  const { spent } = step;
  const facts: [string, ReactNode][] = [
    [t("ui.time"), exactMoment(step.at)],
    [t("runs.took"), step.seconds !== null && duration(step.seconds)],
    [t("runs.replay.by"), step.by_worker && t("runs.replay.worker")],
    [t("runs.replay.tool"), step.tool],
    [t("ui.status"), ["tool", "model"].includes(step.kind) && statusOf(step)],
    [t("runs.replay.level"), step.rule ? <RuleLine rule={step.rule} /> : step.level],
    [t("runs.replay.model"), spent?.model],
    [t("runs.tokens"), spent && (spent.estimated ? "≈ " : "") + inAndOut(spent)],
    [t("runs.cost"), spent && (spent.cost === null ? t("runs.noPrice") : money(spent.cost))],
    [t("runs.replay.files"), series(step.words?.attachments.map((file) => file.name) ?? [])],
  ];
  return (
    <>
      <h2 className="text-lg font-semibold wrap-anywhere">{titleOf(step, run)}</h2>
      {step.words && <Content kind={step.kind} words={step.words} />}
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 gap-y-1 text-sm">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name} className="contents">
                <dt className="text-muted">{name}</dt>
                <dd className="wrap-anywhere">{value}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

const inAndOut = (spent: Schema<"CallCost">) =>
  t("runs.replay.inAndOut", { input: count(spent.input_tokens), output: count(spent.output_tokens) });

function Content({ kind, words }: { kind: Step["kind"]; words: Schema<"StepWords"> }) {
  if (kind === "tool" || kind === "asked") {
    return (
      <div className="flex flex-col gap-1.5 text-xs text-muted">
        {Object.keys(words.arguments).length > 0 && <h3>{t("chat.arguments")}</h3>}
        <Arguments values={words.arguments} />
        {words.result !== null && (
          <>
            <h3>{t("chat.result")}</h3>
            <pre className="code max-h-80 text-text">{words.result}</pre>
          </>
        )}
      </div>
    );
  }
  if (!words.text.trim()) return null;
  if (kind === "reply") return <Markdown text={words.text} />;
  return <p className="whitespace-pre-wrap wrap-anywhere">{fromServer(words.code, words.text, words.values)}</p>;
}
