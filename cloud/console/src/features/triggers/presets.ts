/** The cron expressions that the form can show as choices. */
export const RHYTHMS = ["weekdays", "daily", "weekly", "monthly", "hourly", "custom"] as const;

export interface Preset {
  rhythm: (typeof RHYTHMS)[number];
  time: string;
  weekday: string;
  /** L is the last. */
  day: string;
  custom: string;
}

export function expression({ rhythm, time, weekday, day, custom }: Preset) {
  if (rhythm === "custom") return custom;
  if (rhythm === "hourly") return "0 * * * *";
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  const days = { weekdays: "* * 1-5", daily: "* * *", weekly: `* * ${weekday}`, monthly: `${day} * *` }[rhythm];
  return `${minute} ${hour} ${days}`;
}

export function presetOf(expr: string): Preset {
  const [minute = "", hour = "", day = "", , weekday = ""] = expr.split(" ");
  const parts = {
    time: /^\d+ \d+ /.test(expr) ? `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}` : "09:00",
    weekday: /^[0-6]$/.test(weekday) ? weekday : "1",
    day: /^([1-9]|1\d|2[0-8]|L)$/.test(day) ? day : "1",
    custom: expr,
  };
  return { ...parts, rhythm: RHYTHMS.find((rhythm) => expression({ ...parts, rhythm }) === expr) ?? "custom" };
}
