import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { Choice, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

const PROVIDERS = ["searxng", "tavily", "brave", "duckduckgo", "off"] as const;
type Provider = (typeof PROVIDERS)[number];

export function WebSearch() {
  const search = useQuery({ queryKey: ["web", "search"], queryFn: () => data(api.GET("/api/web/search")) });
  return (
    <Loaded query={search}>
      {(saved) => (
        <div className="flex flex-col gap-5">
          <Chooser saved={saved} />
          {saved.provider && saved.provider !== "off" && <Trial key={saved.provider} provider={saved.provider} />}
          <Browser />
        </div>
      )}
    </Loaded>
  );
}

function Chooser({ saved }: { saved: Schema<"SearchOut"> }) {
  const [provider, setProvider] = useState(saved.provider);
  const same = provider === saved.provider;
  const save = (value: Values) =>
    api.PUT("/api/web/search", {
      body: {
        provider: value("provider") as Provider,
        base_url: value("base_url") || (same && saved.base_url) || undefined,
        api_key: value("api_key"),
      },
    });
  return (
    <SettingsForm title={t("web.search")} hint={t("web.searchHint")} action={save}>
      <div className="grid gap-2 sm:grid-cols-2">
        {PROVIDERS.map((option) => (
          <Choice
            key={option}
            name="provider"
            value={option}
            label={t(`web.providers.${option}.name`)}
            hint={t(`web.providers.${option}.hint`)}
            checked={option === provider}
            onChange={() => setProvider(option)}
            required
          />
        ))}
      </div>
      {provider === "searxng" && (
        <TextField
          name="base_url"
          label={t("web.address")}
          hint={t("web.addressHint")}
          type="url"
          placeholder={t("web.addressExample")}
          defaultValue={same ? saved.base_url : ""}
        />
      )}
      {(provider === "tavily" || provider === "brave") && (
        <TextField
          key={provider}
          name="api_key"
          label={t("web.key")}
          hint={same && t("web.keyKept")}
          type="password"
          autoComplete="new-password"
          optional={same}
        />
      )}
    </SettingsForm>
  );
}

function Trial({ provider }: { provider: Provider }) {
  const [trial, setTrial] = useState<Schema<"SearchTrial">>();
  const search = (value: Values) => {
    setTrial(undefined);
    return data(api.POST("/api/web/search/trial", { body: { query: value("query") } }));
  };
  return (
    <Section title={t("web.trial")} hint={t("web.trialHint", { provider: t(`web.providers.${provider}.name`) })}>
      <Form submit={t("ui.search")} action={search} onDone={setTrial}>
        <TextField name="query" label={t("web.query")} maxLength={400} />
      </Form>
      {trial && (
        <>
          <Callout tone={trial.hits.length ? "success" : "warning"}>
            {t("web.found", { hits: trial.hits.length, time: count(trial.milliseconds) })}
          </Callout>
          <ol className="flex flex-col gap-3 empty:hidden">
            {trial.hits.map(({ title, url, snippet }, number) => (
              <li key={number}>
                <p className="truncate font-medium">{title}</p>
                <p className="truncate text-xs text-muted">{url}</p>
                <p className="line-clamp-2 text-sm wrap-anywhere">{snippet}</p>
              </li>
            ))}
          </ol>
        </>
      )}
    </Section>
  );
}

function Browser() {
  const browser = useQuery({ queryKey: ["web", "browser"], queryFn: () => data(api.GET("/api/web/browser")) });
  return (
    <Section title={t("web.browser")} hint={t("web.browserHint")}>
      <Loaded query={browser}>
        {({ found, sandboxed }) =>
          found && sandboxed !== false ? (
            <Callout tone="success">{t("web.ready")}</Callout>
          ) : (
            <Callout tone="warning">{t(found ? "web.unsandboxed" : "web.missing")}</Callout>
          )
        }
      </Loaded>
    </Section>
  );
}
