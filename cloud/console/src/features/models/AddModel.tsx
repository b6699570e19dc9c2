import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { ChevronRight } from "lucide-react";
import { useState } from "react";

import { api, data, reword, type Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Choice, SelectField, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { toast } from "@/ui/toasts";

import { ModelName } from "./ModelName";
import { providerName, useProviders } from "./queries";
import { Prices, Tuning, tuning } from "./Tuning";

type Found = Schema<"Found">;
type Kind = Schema<"ModelKind">;
type Connection = Schema<"Connection">;

/** A model is stored only once a real call to it has worked. */
export function AddModel({ kind = "chat", onClose }: { kind?: Kind; onClose?: () => void }) {
  const providers = useProviders();
  const found = useQuery({
    queryKey: ["found"],
    queryFn: () => data(api.GET("/api/models/found")),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={providers}>
      {(all) => {
        const providers = all.filter(({ embeds }) => embeds || kind === "chat");
        const offered = (one: Found) => kind === "chat" || providers.some(({ id }) => id === one.provider);
        return (
          <Loaded query={found}>
            {({ items }) => <Chooser found={items.filter(offered)} {...{ kind, providers, onClose }} />}
          </Loaded>
        );
      }}
    </Loaded>
  );
}

function Chooser({
  kind,
  found,
  providers,
  onClose,
}: {
  kind: Kind;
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
    const body = { ...connection, kind, model: value("model"), ...tuning(value) };
    const trial = await data(api.POST("/api/models/test", { body })).catch(reword("model_key", t("models.badKey")));
    await api.POST("/api/models", { body: { context_tokens: trial.context_tokens, ...body } });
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
      <Prices kind={kind} />
      <details className="group" onInvalid={(event) => (event.currentTarget.open = true)}>
        <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded-sm text-sm font-medium text-muted hover:text-text">
          <ChevronRight className="group-open:rotate-90" />
          {t("models.more")}
        </summary>
        <div className="mt-4 flex flex-col gap-4">
          <Tuning kind={kind} />
        </div>
      </details>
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
        hint={!provider.base_url && t(provider.id === "azure" ? "models.azureHint" : "models.addressHint")}
        inputMode="url"
        value={value.base_url ?? provider.base_url ?? ""}
        onChange={(event) => onChange({ ...value, base_url: event.target.value })}
      />
      <TextField
        label={t("models.key")}
        hint={t("models.keyHint")}
        type="password"
        autoComplete="new-password"
        optional={!provider.key_variable}
        value={value.api_key ?? ""}
        onChange={(event) => onChange({ ...value, api_key: event.target.value })}
      />
    </>
  );
}
