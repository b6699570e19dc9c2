import { t } from "i18next";
import type { ComponentProps } from "react";

import type { Schema } from "@/api/client";
import { Choice, SelectField, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";

type Model = Schema<"ModelOut">;
type Settings = Omit<Schema<"ModelChange">, "model" | "base_url" | "api_key" | "is_default">;

const EFFORTS = ["low", "medium", "high"] as const;
const PRICES = ["input_price", "cached_price", "output_price"] as const;
const NUMBERS = ["context_tokens", "output_tokens", "temperature", ...PRICES] as const;

/** Only what differs from `model`, so that the server can fill in the rest for a model that it knows. */
export function tuning(value: Values, model?: Model): Settings {
  const typed = {
    label: value("label"),
    vision: value("vision") !== "",
    reasoning_effort: value("reasoning_effort") || null,
    ...Object.fromEntries(NUMBERS.map((name) => [name, value(name) ? Number(value(name)) : null])),
  };
  const before: Record<string, unknown> = model ?? { label: "", vision: false };
  return Object.fromEntries(Object.entries(typed).filter(([name, now]) => now !== (before[name] ?? null)));
}

interface Props {
  kind: Model["kind"];
  model?: Model;
}

function NumberField({
  name,
  model,
  ...input
}: { name: (typeof NUMBERS)[number]; model?: Model } & ComponentProps<"input">) {
  const label = t(`models.fields.${name}`);
  return (
    <TextField type="number" required={false} defaultValue={model?.[name] ?? ""} {...{ name, label }} {...input} />
  );
}

export function Tuning({ kind, model }: Props) {
  const automatic = { model, placeholder: t("models.automatic") };
  const efforts = EFFORTS.map((effort) => [effort, t(`models.efforts.${effort}`)] as const);
  return (
    <>
      <TextField name="label" label={t("models.label")} defaultValue={model?.label} maxLength={200} optional />
      <div className="grid grid-cols-2 items-end gap-x-3 gap-y-4">
        <NumberField name="context_tokens" min={256} {...automatic} />
        {kind === "chat" && (
          <>
            <NumberField name="output_tokens" min={16} {...automatic} />
            <NumberField name="temperature" min={0} max={2} step="any" {...automatic} />
            <SelectField
              name="reasoning_effort"
              label={t("models.effort")}
              defaultValue={model?.reasoning_effort ?? ""}
              options={[["", t("models.automatic")], ...efforts]}
            />
          </>
        )}
      </div>
      {kind === "chat" && (
        <Choice
          type="checkbox"
          name="vision"
          label={t("models.vision")}
          hint={t("models.visionHint")}
          defaultChecked={model?.vision}
        />
      )}
    </>
  );
}

export function Prices({ kind, model }: Props) {
  const names = kind === "chat" ? PRICES : PRICES.slice(0, 1);
  return (
    <div className="grid grid-cols-3 items-end gap-x-3 gap-y-1.5">
      {names.map((name) => (
        <NumberField key={name} min={0} step="any" {...{ name, model }} />
      ))}
      <p className="col-span-3 text-xs text-muted">{t(model ? "models.priceHint" : "models.newPriceHint")}</p>
    </div>
  );
}
