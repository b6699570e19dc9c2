import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, reword, type Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Choice, SelectField, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { toast } from "@/ui/toasts";

import { ModelName } from "./ModelName";
import { Prices, prices } from "./Prices";
import { providerName, useProviders } from "./queries";

type Found = Schema<"Found">;
type Connection = Schema<"Connection">;

/** A model is stored only once a real call to it has worked. */
export function AddModel({ onClose }: { onClose?: () => void }) {
  const providers = useProviders();
  const found = useQuery({
    queryKey: ["found"],
    queryFn: () => data(api.GET("/api/models/found")),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={providers}>
      {(providers) => (
        <Loaded query={found}>{({ items }) => <Chooser found={items} {...{ providers, onClose }} />}</Loaded>
      )}
    </Loaded>
  );
}

function Chooser({
  found,
  providers,
  onClose,
}: {
  found: Found[];
  providers: Schema<"ProviderOut">[];
  onClose?: () => void;
}) {
  const [source, setSource] = useState(found[0]);
  const [typed, setTyped] = useState<Connection>({ provider: providers[0]!.id });
  const connection: Connection = source
    ? { provider: source.provider, base_url: source.base_url, key_from_environment: source.key_variable !== null }
    : typed;

  async function testAndAdd(value: Values) {
    const body = { ...connection, model: value("model"), ...prices(value) };
    const trial = await data(api.POST("/api/models/test", { body })).catch(reword("model_key", t("models.badKey")));
    await api.POST("/api/models", { body });
    toast(t("models.works", { model: body.model, time: count(trial.milliseconds) }));
  }

  return (
    <Form wide={!onClose} submit={t("models.testAndAdd")} action={testAndAdd} onDone={onClose} onCancel={onClose}>
      {found.length > 0 && (
        <div role="radiogroup" aria-label={t("models.source")} className="flex flex-col gap-2">
          {found.map((one) => (
            <Choice
              key={one.provider}
              name="source"
              label={providerName(one.provider, providers)}
              hint={
                one.key_variable
                  ? t("models.foundKey", { variable: one.key_variable })
                  : t("models.foundServer", { address: one.base_url })
              }
              checked={one === source}
              onChange={() => setSource(one)}
            />
          ))}
          <Choice
            name="source"
            label={t("models.other")}
            hint={t("models.otherHint")}
            checked={!source}
            onChange={() => setSource(undefined)}
          />
        </div>
      )}
      {!source && <ConnectionFields providers={providers} value={typed} onChange={setTyped} />}
      {source?.models.length ? (
        <SelectField name="model" label={t("models.model")} options={source.models.map((name) => [name, name])} />
      ) : (
        <ModelName key={connection.provider} connection={connection} />
      )}
      <Prices />
    </Form>
  );
}

function ConnectionFields({
  providers,
  value,
  onChange,
}: {
  providers: Schema<"ProviderOut">[];
  value: Connection;
  onChange: (value: Connection) => void;
}) {
  const provider = providers.find(({ id }) => id === value.provider)!;
  return (
    <>
      <SelectField
        label={t("models.provider")}
        options={providers.map(({ id }) => [id, providerName(id, providers)])}
        value={provider.id}
        onChange={(event) => onChange({ provider: event.target.value })}
      />
      <TextField
        label={t("models.address")}
        hint={!provider.base_url && t("models.addressHint")}
        inputMode="url"
        value={value.base_url ?? provider.base_url ?? ""}
        onChange={(event) => onChange({ ...value, base_url: event.target.value })}
      />
      <TextField
        label={t("models.key")}
        type="password"
        autoComplete="new-password"
        optional={!provider.key_variable}
        value={value.api_key ?? ""}
        onChange={(event) => onChange({ ...value, api_key: event.target.value })}
      />
    </>
  );
}
