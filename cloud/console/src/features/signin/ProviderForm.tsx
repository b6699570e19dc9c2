import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyField } from "@/ui/Copy";
import { Confirm } from "@/ui/Dialog";
import { Choice, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Section } from "@/ui/Page";
import { toast, useAction } from "@/ui/toasts";

import { leave } from "./trip";

const save = (value: Values) =>
  api.PUT("/api/sso", {
    body: {
      issuer: value("issuer"),
      client_id: value("client"),
      client_secret: value("secret") || null,
      joining_domains: value("domains").match(/[^\s,;，；、]+/g) ?? [],
      required: !!value("required"),
    },
  });

export function ProviderForm({ settings: { provider, redirect_uri } }: { settings: Schema<"SignInSettings"> }) {
  const [saves, setSaves] = useState(0);
  function saved() {
    toast(t("ui.saved"));
    setSaves(saves + 1);
  }
  return (
    <Section title={t("signin.sso.title")} hint={t("signin.provider.hint")}>
      {provider && <InUse link={provider.link} />}
      <CopyField label={t("signin.provider.redirect")} hint={t("signin.provider.redirectHint")} value={redirect_uri} />
      <Form submit={t("ui.save")} action={save} onDone={saved}>
        <TextField
          name="issuer"
          label={t("signin.provider.issuer")}
          hint={<span className="wrap-anywhere">{t("signin.provider.issuerHint")}</span>}
          inputMode="url"
          defaultValue={provider?.issuer}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            name="client"
            label={t("signin.provider.clientId")}
            autoComplete="off"
            defaultValue={provider?.client_id}
          />
          <TextField
            key={saves}
            name="secret"
            type="password"
            label={t("signin.provider.secret")}
            placeholder={provider ? t("signin.provider.secretKept") : ""}
            required={!provider}
            autoComplete="new-password"
          />
        </div>
        <TextField
          name="domains"
          label={t("signin.provider.domains")}
          hint={t("signin.provider.domainsHint")}
          optional
          defaultValue={provider?.joining_domains.join(", ")}
        />
        <Choice
          type="checkbox"
          name="required"
          label={t("signin.provider.required")}
          hint={t("signin.provider.requiredHint")}
          defaultChecked={provider?.required}
        />
      </Form>
    </Section>
  );
}

function InUse({ link }: { link: string }) {
  const [removing, setRemoving] = useState(false);
  const test = useAction(async () =>
    leave(await data(api.POST("/api/sso/test/start")), { isTest: true, from: location.pathname }),
  );
  const actions = (
    <div className="flex gap-2">
      <Button busy={test.isPending} onClick={() => test.mutate()}>
        {t("signin.test.start")}
      </Button>
      <Button onClick={() => setRemoving(true)}>{t("signin.provider.remove")}</Button>
    </div>
  );
  return (
    <>
      <Callout tone="success" action={actions}>
        {t("signin.provider.on")}
      </Callout>
      <CopyField label={t("signin.provider.link")} hint={t("signin.provider.linkHint")} value={link} />
      {removing && (
        <Confirm
          title={t("signin.provider.removeTitle")}
          hint={t("signin.provider.removeHint")}
          submit={t("signin.provider.remove")}
          action={() => api.DELETE("/api/sso")}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
