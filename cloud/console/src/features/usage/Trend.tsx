import clsx from "clsx";
import { t } from "i18next";
import { useState } from "react";

import { count, money } from "@/lib/format";
import { usePreferences } from "@/lib/preferences";
import { Callout } from "@/ui/Callout";
import { Loaded } from "@/ui/Loaded";

import { Bars } from "./Bars";
import { type Spend, tokensOf, useSeries } from "./queries";
import { dateName, stepsOf, type Stretch } from "./stretches";

const short = (value: number) => value.toLocaleString(usePreferences.getState().language, { notation: "compact" });

const MEASURES = {
  tokens: { of: tokensOf, exact: count, axis: short },
  cost: { of: (spend: Spend) => spend.cost, exact: money, axis: money },
  calls: { of: (spend: Spend) => spend.calls, exact: count, axis: short },
};
type Measure = keyof typeof MEASURES;

const sum = (items: Spend[], of: (spend: Spend) => number) => items.reduce((total, item) => total + of(item), 0);

const detail = (spend?: Spend) =>
  t("usage.detail", { tokens: count(spend ? tokensOf(spend) : 0), cost: money(spend?.cost ?? 0) });

/** A stretch's sums, each of which can be drawn over time. */
export function Trend({ stretch: wanted, employeeId }: { stretch: Stretch; employeeId?: string }) {
  const [measure, setMeasure] = useState<Measure>("tokens");
  return (
    <Loaded query={useSeries(wanted, employeeId)}>
      {({ stretch, items }) => {
        const bars = stepsOf(stretch, items[0]?.start).map((step) => {
          const spend = items.find(({ start }) => start === step);
          return {
            label: dateName(step, stretch.span),
            value: spend ? MEASURES[measure].of(spend) : 0,
            detail: detail(spend),
          };
        });
        const unpriced = sum(items, (spend) => spend.unpriced_calls);
        const estimated = sum(items, (spend) => spend.estimated_calls);
        return (
          <div className="flex flex-col gap-2">
            <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
              {(Object.keys(MEASURES) as Measure[]).map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === measure}
                  className={clsx(
                    "rounded-md border px-3 py-2 text-start max-sm:first:col-span-2",
                    name === measure ? "border-accent bg-accent-soft/50" : "hover:bg-canvas",
                  )}
                  onClick={() => setMeasure(name)}
                >
                  <span className="block text-sm text-muted">{t(`usage.${name}`)}</span>
                  <span className="block truncate text-lg sm:text-xl font-semibold tabular-nums">
                    {MEASURES[name].exact(sum(items, MEASURES[name].of))}
                  </span>
                </button>
              ))}
            </div>
            {bars.length > 1 && items.length > 0 && (
              <Bars title={t(`usage.${measure}`)} bars={bars} format={MEASURES[measure].axis} />
            )}
            {unpriced > 0 && <Callout tone="warning">{t("usage.unpriced", { calls: count(unpriced) })}</Callout>}
            {estimated > 0 && <p className="text-xs text-muted">{t("usage.estimated", { calls: count(estimated) })}</p>}
          </div>
        );
      }}
    </Loaded>
  );
}
