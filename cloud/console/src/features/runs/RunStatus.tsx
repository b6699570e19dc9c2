import { t } from "i18next";

import { count } from "@/lib/format";
import { Badge, type Tone } from "@/ui/Badge";

import type { Run } from "./spending";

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

export const STATUSES = Object.keys(TONES) as Run["status"][];

export const RunStatus = ({ status }: Pick<Run, "status">) => (
  <Badge tone={TONES[status]}>{t(`runs.statuses.${status}`)}</Badge>
);

export function duration(seconds: number) {
  if (seconds >= 7200) return t("runs.hours", { hours: count(Math.round(seconds / 360) / 10) });
  if (seconds >= 120) return t("runs.minutes", { minutes: count(Math.round(seconds / 60)) });
  if (seconds < 1) return t("runs.milliseconds", { milliseconds: Math.round(seconds * 1000) });
  return t("runs.seconds", { seconds: count(Math.round(seconds * 10) / 10) });
}

export const took = ({ created_at, ended_at }: Run) =>
  ended_at ? duration((Date.parse(ended_at) - Date.parse(created_at)) / 1000) : "–";

export const causeFor = (run: Run) =>
  t("runs.causeFor", { cause: t(`runs.causes.${run.cause}`), name: run.requester_name });
