import { t } from "i18next";

import type { Schema } from "@/api/client";
import { Badge } from "@/ui/Badge";

export type Rule = Schema<"Rule-Output">;

const TONES = { L1: "success", L2: "accent", L3: "warning", L4: "danger" } as const;

export const ruleText = ({ source, risk }: Rule) =>
  t(`autonomy.rules.${source}`, { risk: risk ? t(`employees.risks.${risk}`) : "" });

/** A level, and the rule that gave it. */
export function RuleLine({ rule }: { rule?: Rule | null }) {
  if (!rule) return null;
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm whitespace-normal">
      <Badge tone={TONES[rule.level]}>{t(`employees.levels.${rule.level}`)}</Badge>
      {ruleText(rule)}
    </span>
  );
}
