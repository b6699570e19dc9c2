import { t } from "i18next";

import { usePreferences } from "@/lib/preferences";

/** Usage is kept by UTC days, so these are dates, in no zone. */
export interface Stretch {
  span: "day" | "month" | "total";
  since?: string;
  until?: string;
}

const iso = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

function shifted(date: string, months: number, days: number) {
  const at = new Date(date);
  return iso(at.getUTCFullYear(), at.getUTCMonth() + months, at.getUTCDate() + days);
}

const today = () => new Date().toISOString().slice(0, 10);
const monthsAgo = (months: number) => shifted(`${today().slice(0, 7)}-01`, -months, 0);

export function dateName(date: string, span: Stretch["span"]) {
  const parts = span === "day" ? ({ day: "numeric" } as const) : ({ year: "numeric" } as const);
  const { language } = usePreferences.getState();
  return new Date(date).toLocaleDateString(language, { month: "short", timeZone: "UTC", ...parts });
}

export interface Period {
  id: string;
  label: string;
  /** What the chart and the export show. */
  steps: Stretch;
  /** The same time in the fewest steps, for sums. */
  whole: Stretch;
}

export const lastDays = (): Stretch => ({ span: "day", since: shifted(today(), 0, -29), until: today() });

export function periods(): [Period, ...Period[]] {
  const day: Stretch = { span: "day", since: today(), until: today() };
  const months = Array.from({ length: 12 }, (_, ago): Period => {
    const [since, until] = [monthsAgo(ago), shifted(monthsAgo(ago), 1, -1)];
    const [steps, whole] = [{ span: "day", since, until } as const, { span: "month", since, until } as const];
    return { id: since.slice(0, 7), label: dateName(since, "month"), steps, whole };
  });
  return [
    { id: "30d", label: t("usage.periods.days"), steps: lastDays(), whole: lastDays() },
    { id: "today", label: t("usage.periods.today"), steps: day, whole: day },
    { id: "all", label: t("usage.periods.all"), steps: { span: "month", until: today() }, whole: { span: "total" } },
    ...months,
  ];
}

/** Every day or month, with those in which nothing was used. A stretch with no start has at least a year. */
export function stepsOf({ span, since, until = today() }: Stretch, firstUsed = until) {
  const steps = [];
  let step = since ?? (firstUsed < monthsAgo(11) ? firstUsed : monthsAgo(11));
  for (; step <= until; step = span === "day" ? shifted(step, 0, 1) : shifted(step, 1, 0)) steps.push(step);
  return steps;
}
