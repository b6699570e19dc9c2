import { t } from "i18next";
import type { ReactNode } from "react";

import type { Schema } from "@/api/client";
import { count, money } from "@/lib/format";

import { Sparkline } from "./Sparkline";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function Tile(props: { label: string; value: string; about: string; children?: ReactNode }) {
  return (
    <section aria-label={props.label} className="card flex flex-col gap-1 p-3 md:p-4">
      <h2 className="text-sm text-muted">{props.label}</h2>
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <p className="text-xl font-semibold tabular-nums">{props.value}</p>
        {props.children}
      </div>
      <p className="text-xs text-muted">{props.about}</p>
    </section>
  );
}

export function Totals({
  totals: { employees, states, flagged, failures, trend },
}: {
  totals: Schema<"DashboardTotals">;
}) {
  const { working = 0, waiting = 0, paused = 0 } = states;
  const spending = (unit: "cost" | "tokens", format: (value: number) => string) => {
    const about = t("dashboard.inDays", { amount: format(sum(trend[unit])) });
    return (
      <Tile label={t(`dashboard.today.${unit}`)} value={format(trend[unit].at(-1)!)} about={about}>
        <Sparkline values={trend[unit]} label={about} className="text-accent" />
      </Tile>
    );
  };
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      <Tile
        label={t("dashboard.employees")}
        value={count(employees)}
        about={t("dashboard.byState", { working, waiting, paused })}
      />
      <Tile label={t("dashboard.flagged")} value={count(flagged)} about={t("dashboard.failedLately", { failures })} />
      {spending("cost", money)}
      {spending("tokens", count)}
    </div>
  );
}
