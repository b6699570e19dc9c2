import { t } from "i18next";
import { Pencil, Star, Trash2 } from "lucide-react";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Confirm, Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { toast, useAction } from "@/ui/toasts";

import { Prices, Tuning, tuning } from "./Tuning";

export function ModelActions({ model }: { model: Schema<"ModelOut"> }) {
  const [doing, setDoing] = useState<"edit" | "remove">();
  const chats = model.kind === "chat";
  const close = () => setDoing(undefined);
  const params = { path: { model_id: model.id } };
  const change = (body: Schema<"ModelChange">) => api.PATCH("/api/models/{model_id}", { params, body });
  const makeDefault = useAction(() => change({ is_default: true }));
  const test = useAction(
    () => data(api.POST("/api/models/{model_id}/test", { params })),
    (trial) => toast(t("models.works", { model: model.name, time: count(trial.milliseconds) })),
  );
  const save = (value: Values) =>
    change({
      model: value("model"),
      base_url: value("base_url"),
      api_key: value("api_key"),
      ...tuning(value, model),
    });
  return (
    <div className="flex gap-1">
      <Button busy={test.isPending} onClick={() => test.mutate()}>
        {t("models.test")}
      </Button>
      <RowMenu name={model.name}>
        <MenuItem icon={Pencil} onSelect={() => setDoing("edit")}>
          {t("ui.edit")}
        </MenuItem>
        {chats && !model.is_default && (
          <MenuItem icon={Star} onSelect={() => makeDefault.mutate()}>
            {t("models.makeDefault")}
          </MenuItem>
        )}
        <MenuItem danger icon={Trash2} onSelect={() => setDoing("remove")}>
          {t("models.remove")}
        </MenuItem>
      </RowMenu>
      {doing === "edit" && (
        <Dialog wide title={model.name} onClose={close}>
          <Form submit={t("ui.save")} action={save} onDone={close} onCancel={close}>
            <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
              <div className="flex flex-col gap-4">
                <TextField name="model" label={t("models.model")} defaultValue={model.model} readOnly={!chats} />
                <TextField name="base_url" label={t("models.address")} inputMode="url" defaultValue={model.base_url} />
                <TextField
                  name="api_key"
                  label={t("models.key")}
                  hint={t(model.has_key ? "models.keyKept" : "models.keyHint")}
                  defaultValue={model.key_masks.join(", ")}
                  autoComplete="off"
                  spellCheck={false}
                  required={false}
                />
                <Prices kind={model.kind} model={model} />
              </div>
              <div className="flex flex-col gap-4">
                <Tuning kind={model.kind} model={model} />
              </div>
            </div>
          </Form>
        </Dialog>
      )}
      {doing === "remove" && (
        <Confirm
          title={t("models.removeTitle", { model: model.name })}
          hint={t(chats ? "models.removeHint" : "models.removeEmbeddingHint")}
          submit={t("models.remove")}
          action={() => api.DELETE("/api/models/{model_id}", { params })}
          onClose={close}
        />
      )}
    </div>
  );
}
