import clsx from "clsx";
import { t } from "i18next";

import { CONTROL, Select } from "@/ui/Field";

const HOURS = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24 };
const PRESETS = Object.keys(HOURS) as (keyof typeof HOURS)[];

/** A period is the name of a preset, or `FROM~TO` in the reader's own time, of which either may be empty. */
export function boundsOf(period: string | null): { since?: string; until?: string } {
  const preset = PRESETS.find((name) => name === period);
  if (preset) return { since: new Date(Date.now() - HOURS[preset] * 3_600_000).toISOString() };
  const [from, to] = (period ?? "").split("~");
  return { since: instant(from), until: instant(to, 60_000) };
}

function instant(local = "", later = 0) {
  const at = new Date(Date.parse(local) + later);
  // While a year is being typed it passes through 0002 and 0020.
  return at.getFullYear() > 1970 && at.getFullYear() < 8999 ? at.toISOString() : undefined;
}

export function Period({ value, onChange }: { value: string | null; onChange: (value: string | null) => void }) {
  const ends = value?.includes("~") ? value.split("~") : null;
  return (
    <>
      <Select
        aria-label={t("ui.time")}
        className="w-36 max-sm:grow"
        options={[
          ["", t("audit.periods.any")],
          ...PRESETS.map((name) => [name, t(`audit.periods.${name}`)] as const),
          ["~", t("audit.periods.between")],
        ]}
        value={ends ? "~" : (value ?? "")}
        onChange={(event) => onChange(event.target.value || null)}
      />
      {ends && (
        <div className="flex flex-wrap gap-2">
          {(["from", "to"] as const).map((end, index) => (
            <label key={end} className="flex items-center gap-2 text-sm whitespace-nowrap text-muted">
              {t(`audit.periods.${end}`)}
              <input
                type="datetime-local"
                className={clsx(CONTROL, "h-9 text-text")}
                defaultValue={ends[index]}
                onChange={({ target }) =>
                  onChange(ends.map((old, at) => (at === index ? target.value : old)).join("~"))
                }
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}
