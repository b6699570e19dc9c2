import { t } from "i18next";
import type { ComponentProps } from "react";

import type { Schema } from "@/api/client";
import { count, money } from "@/lib/format";
import { SelectField, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";

import { Gauge } from "./Gauge";

export const limitOf = (text: string) => (text ? Number(text) : null);

/** Left empty, it is no limit. */
export function LimitField({ limit, ...field }: ComponentProps<typeof TextField> & { limit: number | null }) {
  return (
    <TextField
      type="number"
      min={0}
      required={false}
      placeholder={t("employees.noLimit")}
      defaultValue={limit ?? ""}
      {...field}
    />
  );
}

const BUDGETS = {
  max_tokens_per_day: "tokens_today",
  max_tokens_per_month: "tokens_this_month",
  max_cost_per_day: "cost_today",
  max_cost_per_month: "cost_this_month",
} as const;
type Budget = keyof typeof BUDGETS;
const NAMES = Object.keys(BUDGETS) as Budget[];

export const budgets = (value: Values) => Object.fromEntries(NAMES.map((name) => [name, limitOf(value(name))]));

/** An employee's or the company's. */
export function BudgetFields({ of, used }: { of: Record<Budget, number | null>; used?: Schema<"Standing"> }) {
  return NAMES.map((name) => {
    const inMoney = name.includes("cost");
    return (
      <LimitField
        key={name}
        name={name}
        label={t(`usage.limits.${name}`)}
        limit={of[name]}
        step={inMoney ? "any" : 1}
        hint={used && <Gauge used={used[BUDGETS[name]]} limit={of[name]} format={inMoney ? money : count} />}
      />
    );
  });
}

export const QUOTAS = ["max_messages", "message_period", "max_agents", "agent_hours"] as const;
export type Quota = (typeof QUOTAS)[number];
export type Quotas = Pick<Schema<"LimitsOut">, Quota>;

const PERIODS = ["daily", "weekly", "monthly", "permanent"] as const;

export const quotas = (value: Values, names: readonly Quota[] = QUOTAS): Schema<"PersonLimits"> =>
  Object.fromEntries(names.map((name) => [name, name === "message_period" ? value(name) : limitOf(value(name))]));

export function QuotaField({ name, of, disabled }: { name: Quota; of: Quotas; disabled?: boolean }) {
  const field = { name, disabled, label: t(`usage.limits.${name}`) };
  if (name !== "message_period") return <LimitField {...field} limit={of[name]} min={name === "agent_hours" ? 1 : 0} />;
  const options = PERIODS.map((period) => [period, t(`usage.renews.${period}`)] as const);
  return <SelectField {...field} defaultValue={of[name]} options={options} />;
}
