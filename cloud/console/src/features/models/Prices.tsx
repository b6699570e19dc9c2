import { t } from "i18next";

import type { Schema } from "@/api/client";
import { TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";

export const prices = (value: Values) => ({
  input_price: value("input_price") || null,
  output_price: value("output_price") || null,
});

export function Prices({ model }: { model?: Schema<"ModelOut"> }) {
  const price = { type: "number", min: 0, step: "any", optional: true };
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
      <TextField name="input_price" label={t("models.inputPrice")} defaultValue={model?.input_price ?? ""} {...price} />
      <TextField
        name="output_price"
        label={t("models.outputPrice")}
        defaultValue={model?.output_price ?? ""}
        {...price}
      />
      <p className="col-span-2 text-xs text-muted">{t("models.priceHint")}</p>
    </div>
  );
}
