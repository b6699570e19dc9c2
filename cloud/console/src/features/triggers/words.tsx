import { useQuery } from "@tanstack/react-query";
import i18next, { t } from "i18next";
import { AlarmClock, CalendarClock, MessageSquare, Radar, Repeat, Webhook } from "lucide-react";

import { browserZone } from "@/lib/format";

import type { Config, Kind } from "./queries";

export const ICONS = {
  cron: CalendarClock,
  once: AlarmClock,
  interval: Repeat,
  poll: Radar,
  on_message: MessageSquare,
  webhook: Webhook,
};

export const slot = (iso: string, timeZone = browserZone) =>
  new Date(iso).toLocaleString(i18next.language, {
    timeZone,
    weekday: "short",
    year: new Date(iso).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });

/** The largest unit of which these minutes are a whole number. */
export const inUnits = (minutes: number) =>
  minutes % 1440 === 0
    ? ([minutes / 1440, "day"] as const)
    : minutes % 60 === 0
      ? ([minutes / 60, "hour"] as const)
      : ([minutes, "minute"] as const);

function every(minutes: number) {
  const [number, unit] = inUnits(minutes);
  return t(number === 1 ? `triggers.each.${unit}` : `triggers.every.${unit}`, { number });
}

async function cronReader() {
  const [{ default: cronstrue }] = await Promise.all([import("cronstrue"), import("cronstrue/locales/zh_CN")]);
  return (expr: string) =>
    cronstrue.toString(expr, {
      locale: i18next.language === "zh-CN" ? "zh_CN" : "en",
      use24HourTimeFormat: true,
      verbose: /^\d+ \d+ \* \* \*$/.test(expr),
      throwExceptionOnParseError: false,
    });
}

function Cron({ expr, zone }: { expr: string; zone: string }) {
  const read = useQuery({ queryKey: ["cronstrue"], queryFn: cronReader, staleTime: "static" }).data;
  return `${read?.(expr) ?? expr} · ${zone}`;
}

/** When a trigger fires. Another person's comes without its address or sender. */
export function InWords({ type, config }: { type: Kind; config: Config }) {
  const sender = config.from_user_name ?? config.from_agent_name;
  if (type === "cron") return <Cron expr={String(config.expr)} zone={String(config.timezone)} />;
  if (type === "once") return `${t("triggers.onceAt", { at: slot(String(config.at)) })} · ${browserZone}`;
  if (type === "interval") return every(Number(config.minutes));
  if (type === "on_message" && sender) return t("triggers.whenWrites", { sender });
  if (type === "poll" && config.url) {
    const values = { what: config.json_path || t("triggers.page"), url: config.url, value: config.match_value ?? "" };
    const waitsFor = t(config.fire_on === "match" ? "triggers.whenIs" : "triggers.whenChanges", values);
    return `${waitsFor} · ${every(Number(config.interval_min))}`;
  }
  return t(`triggers.kinds.${type}.hint`);
}
