import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { useId } from "react";

import { api, data, reword, type Schema } from "@/api/client";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { TextField } from "@/ui/Field";

/** Any name can be typed. The provider is asked for its own only on request. */
export function ModelName({ connection }: { connection: Schema<"Connection"> }) {
  const id = useId();
  const listing = useMutation({
    mutationFn: () =>
      data(api.POST("/api/models/names", { body: connection })).catch(reword("model_key", t("models.badKey"))),
  });
  const names = listing.data?.items;
  return (
    <>
      <TextField
        name="model"
        label={t("models.model")}
        hint={names && t("models.listed", { count: names.length })}
        defaultValue={names?.length === 1 ? names[0] : undefined}
        list={id}
        autoComplete="off"
        after={
          <Button className="h-9" busy={listing.isPending} onClick={() => listing.mutate()}>
            {t("models.list")}
          </Button>
        }
      />
      <datalist id={id}>
        {names?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {listing.error && <Callout tone="danger">{listing.error.message}</Callout>}
    </>
  );
}
