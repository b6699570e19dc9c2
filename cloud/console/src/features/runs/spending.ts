import { t } from "i18next";

import type { Schema } from "@/api/client";
import { count, money } from "@/lib/format";

export type Run = Schema<"RunOut">;

/** An estimate stands in where the provider reported no usage. */
export const tokens = (run: Run) => (run.estimated ? "≈ " : "") + count(run.input_tokens + run.output_tokens);

export const cost = (run: Run) => (run.cost !== null ? money(run.cost) : run.model_calls ? t("runs.noPrice") : "–");

export const breakdown = (run: Run) =>
  t("runs.breakdown", {
    input: count(run.input_tokens),
    cached: count(run.cached_tokens),
    output: count(run.output_tokens),
    calls: run.model_calls,
  });
