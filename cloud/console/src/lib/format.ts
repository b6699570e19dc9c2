import { usePreferences } from "./preferences";

export const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The chosen language, with the browser's regional habits where they belong to it. */
function locale() {
  const { language } = usePreferences.getState();
  return navigator.languages.find((tag) => tag.startsWith(language) && /^\w+-\w+$/.test(tag)) ?? language;
}

export const count = (value: number) => value.toLocaleString(locale());

export function money(dollars: number) {
  // A run often costs a fraction of a cent, which must not read as free.
  const places = dollars === 0 || dollars >= 0.1 ? 2 : dollars >= 0.0001 ? 4 : 6;
  return dollars.toLocaleString(locale(), { style: "currency", currency: "USD", minimumFractionDigits: places });
}

export function size(bytes: number) {
  const power = Math.min(3, Math.floor(Math.log2(bytes || 1) / 10));
  return `${(bytes / 1024 ** power).toLocaleString(locale(), { maximumFractionDigits: 1 })} ${["B", "KB", "MB", "GB"][power]}`;
}

/** As short as it can be: today needs no date, and this year no year. */
export function moment(iso: string) {
  const [at, now] = [new Date(iso), new Date()];
  const clock = { hour: "numeric", minute: "2-digit" } as const;
  if (at.toDateString() === now.toDateString()) return at.toLocaleString(locale(), clock);
  const rest = at.getFullYear() === now.getFullYear() ? clock : ({ year: "numeric" } as const);
  return at.toLocaleString(locale(), { month: "short", day: "numeric", ...rest });
}

export const exactMoment = (iso: string) =>
  new Date(iso).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "medium" });

export const series = (names: string[]) => new Intl.ListFormat(locale()).format(names);
