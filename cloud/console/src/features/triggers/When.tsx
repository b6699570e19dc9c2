import i18next, { t } from "i18next";
import { useState } from "react";

import type { Employee } from "@/features/employees/queries";
import { browserZone } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { Choice, SelectField, TextField } from "@/ui/Field";

import { expression, type Preset, presetOf, RHYTHMS } from "./presets";
import { type Config, type Kind, usePreview } from "./queries";
import { inUnits, InWords, slot } from "./words";

interface Props {
  config: Config;
  onChange: (config: Config) => void;
  /** Whether a webhook has a secret already. */
  signed?: boolean;
}

const MINUTES = { minute: 1, hour: 60, day: 1440 };
const ROW = "grid gap-4 sm:auto-cols-fr sm:grid-flow-col";

export function startingConfig(type: Kind, employee: Employee): Config {
  const nextHour = new Date(new Date().setHours(new Date().getHours() + 1, 0, 0, 0));
  return {
    cron: { expr: "0 9 * * 1-5", timezone: employee.timezone },
    once: { at: nextHour.toISOString() },
    interval: { minutes: 60 },
    poll: { url: "", json_path: "", fire_on: "change", interval_min: 5 },
    on_message: { from_user_name: "" },
    webhook: {},
  }[type];
}

export function When({ type, ...props }: Props & { type: Kind }) {
  const Fields = { cron: Cron, once: Once, interval: Interval, poll: Poll, on_message: Sender, webhook: Hook }[type];
  return <Fields {...props} />;
}

export function Preview({ employee, type, config }: { employee: Employee; type: Kind; config: Config }) {
  const { data, error } = usePreview(employee, type, config);
  if (error) return <Callout tone="warning">{error.message.replace(/^config\.\w+: /, "")}</Callout>;
  const zone = String((data?.config as Config | undefined)?.timezone ?? browserZone);
  return (
    <div role="status" className="min-h-16 rounded-md bg-sunken px-3 py-2.5 text-sm">
      <p className="font-medium">{data && <InWords type={type} config={data.config as Config} />}</p>
      <ol aria-label={t("triggers.upcoming")} className="mt-1.5 flex flex-col gap-0.5 text-muted tabular-nums">
        {data?.upcoming.slice(0, 3).map((at) => (
          <li key={at}>
            {slot(at, zone)}
            {slot(at) !== slot(at, zone) && ` · ${t("triggers.yourTime", { at: slot(at) })}`}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Cron({ config, onChange }: Props) {
  const [preset, setPreset] = useState(() => presetOf(String(config.expr)));
  const bind = (part: keyof Preset) => ({
    value: preset[part],
    onChange: ({ target }: { target: { value: string } }) => {
      const next = { ...preset, custom: expression(preset), [part]: target.value };
      setPreset(next);
      onChange({ ...config, expr: expression(next) });
    },
  });
  const { rhythm } = preset;
  const zones = new Set([String(config.timezone), browserZone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  // 1 January 2023 was a Sunday.
  const weekday = (day: number) => new Date(2023, 0, 1 + day).toLocaleString(i18next.language, { weekday: "long" });
  const days = Array.from({ length: 28 }, (_, day) => [`${day + 1}`, `${day + 1}`] as const);
  return (
    <div className={ROW}>
      <SelectField
        label={t("triggers.repeat")}
        options={RHYTHMS.map((one) => [one, t(`triggers.rhythms.${one}`)])}
        {...bind("rhythm")}
      />
      {rhythm === "weekly" && (
        <SelectField
          label={t("triggers.weekday")}
          options={[1, 2, 3, 4, 5, 6, 0].map((day) => [`${day}`, weekday(day)])}
          {...bind("weekday")}
        />
      )}
      {rhythm === "monthly" && (
        <SelectField label={t("triggers.day")} options={[...days, ["L", t("triggers.lastDay")]]} {...bind("day")} />
      )}
      {rhythm === "custom" ? (
        <TextField label={t("triggers.expression")} hint={t("triggers.expressionHint")} {...bind("custom")} />
      ) : (
        rhythm !== "hourly" && <TextField type="time" label={t("triggers.time")} {...bind("time")} />
      )}
      <SelectField
        label={t("triggers.zone")}
        options={[...zones].map((zone) => [zone, zone])}
        value={config.timezone}
        onChange={({ target }) => onChange({ ...config, timezone: target.value })}
      />
    </div>
  );
}

function Once({ config, onChange }: Props) {
  const [shown] = useState(() => {
    const at = new Date(String(config.at));
    return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  });
  return (
    <TextField
      type="datetime-local"
      label={t("triggers.dateAndTime")}
      defaultValue={shown}
      max="9999-12-31T23:59"
      onChange={({ target }) => target.value && onChange({ at: new Date(target.value).toISOString() })}
    />
  );
}

function Period({ label, minutes, onChange }: { label: string; minutes: number; onChange: (minutes: number) => void }) {
  const [[number, unit], setPeriod] = useState<readonly [number | string, keyof typeof MINUTES]>(inUnits(minutes));
  function set(...period: [number | string, keyof typeof MINUTES]) {
    setPeriod(period);
    onChange(Number(period[0]) * MINUTES[period[1]]);
  }
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField
        type="number"
        min={1}
        step="any"
        label={label}
        value={number}
        onChange={({ target }) => set(target.value, unit)}
      />
      <SelectField
        label={t("triggers.unit")}
        options={(["minute", "hour", "day"] as const).map((one) => [one, t(`triggers.units.${one}`)])}
        value={unit}
        onChange={({ target }) => set(number, target.value as keyof typeof MINUTES)}
      />
    </div>
  );
}

const Interval = ({ config, onChange }: Props) => (
  <Period label={t("triggers.period")} minutes={Number(config.minutes)} onChange={(minutes) => onChange({ minutes })} />
);

function Poll({ config, onChange }: Props) {
  const bind = (key: string) => ({
    value: config[key] ?? "",
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...config, [key]: target.value }),
  });
  return (
    <>
      <TextField type="url" label={t("triggers.url")} {...bind("url")} />
      <div className={ROW}>
        <TextField optional label={t("triggers.path")} hint={t("triggers.pathHint")} {...bind("json_path")} />
        <SelectField
          label={t("triggers.fireOn")}
          options={[
            ["change", t("triggers.onChange")],
            ["match", t("triggers.onMatch")],
          ]}
          {...bind("fire_on")}
        />
        {config.fire_on === "match" && <TextField label={t("triggers.value")} {...bind("match_value")} />}
      </div>
      <Period
        label={t("triggers.checkEvery")}
        minutes={Number(config.interval_min)}
        onChange={(interval_min) => onChange({ ...config, interval_min })}
      />
    </>
  );
}

function Sender({ config, onChange }: Props) {
  const key = "from_agent_name" in config ? "from_agent_name" : "from_user_name";
  return (
    <div className={ROW}>
      <SelectField
        label={t("triggers.from")}
        options={[
          ["from_user_name", t("triggers.aPerson")],
          ["from_agent_name", t("triggers.anEmployee")],
        ]}
        value={key}
        onChange={({ target }) => onChange({ [target.value]: config[key] })}
      />
      <TextField
        label={t("triggers.senderName")}
        hint={t("triggers.senderHint")}
        value={config[key]}
        onChange={({ target }) => onChange({ [key]: target.value })}
      />
    </div>
  );
}

function Hook({ config, onChange, signed }: Props) {
  return (
    <>
      <TextField
        optional
        type="password"
        autoComplete="new-password"
        label={t("triggers.secret")}
        hint={t(signed ? "triggers.secretKept" : "triggers.secretHint")}
        value={config.secret ?? ""}
        onChange={({ target }) => onChange({ secret: target.value || undefined })}
      />
      {signed && (
        <Choice
          type="checkbox"
          label={t("triggers.unsigned")}
          checked={config.secret === ""}
          onChange={({ target }) => onChange({ secret: target.checked ? "" : undefined })}
        />
      )}
    </>
  );
}
