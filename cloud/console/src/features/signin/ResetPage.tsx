import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";
import { Link, useNavigate } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { signIn } from "@/api/session";
import { Doorway } from "@/features/entry/Doorway";
import { NewPassword } from "@/features/entry/NewPassword";
import { useFragment } from "@/lib/address";
import { usePreferences } from "@/lib/preferences";
import { ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded, Loading } from "@/ui/Loaded";

import { useWaysIn } from "./trip";

const RESCUE = "staffroom reset-password you@example.com";

const Back = () => (
  <Link to="/" className="link">
    {t("signin.back")}
  </Link>
);

export function ResetPage() {
  const token = useFragment("token");
  const ways = useWaysIn();
  if (token) return <ChoosePassword token={token} />;
  return <Loaded query={ways}>{({ mail }) => (mail ? <AskByMail /> : <AskAnAdmin />)}</Loaded>;
}

function AskAnAdmin() {
  return (
    <Doorway title={t("signin.reset.title")} below={<Back />}>
      <p>{t("signin.reset.askAdmin")}</p>
      <p className="text-sm text-muted">
        {t("signin.reset.onlyAdmin")}
        <code className="mt-1.5 block rounded-md bg-sunken px-2.5 py-2 text-xs text-text">{RESCUE}</code>
      </p>
    </Doorway>
  );
}

function AskByMail() {
  const [sentTo, setSentTo] = useState("");
  async function ask(value: Values) {
    const email = value("email").trim();
    await api.POST("/api/auth/reset", { body: { email, language: usePreferences.getState().language } });
    return email;
  }
  return (
    <Doorway title={t("signin.reset.title")} hint={sentTo ? undefined : t("signin.reset.hint")} below={<Back />}>
      {sentTo ? (
        <Callout tone="success">{t("signin.reset.sent", { email: sentTo })}</Callout>
      ) : (
        <Form wide submit={t("signin.reset.send")} action={ask} onDone={setSentTo}>
          <TextField name="email" label={t("ui.email")} inputMode="email" autoComplete="username" autoFocus />
        </Form>
      )}
    </Doorway>
  );
}

function ChoosePassword({ token }: { token: string }) {
  const navigate = useNavigate();
  const { data: account, error } = useQuery({
    queryKey: ["reset", token],
    queryFn: () => data(api.POST("/api/auth/reset/preview", { body: { token } })),
    staleTime: "static",
  });
  const save = (value: Values) =>
    data(api.POST("/api/auth/reset/finish", { body: { token, password: value("password") } }));
  const enter = (earned: Schema<"Token">) => {
    void navigate("/", { replace: true });
    signIn(earned);
  };

  if (error) {
    return (
      <Doorway title={t("signin.reset.choose")} below={<Back />}>
        <Callout tone="danger">{error.message}</Callout>
        <ButtonLink to="/reset">{t("signin.reset.again")}</ButtonLink>
      </Doorway>
    );
  }
  if (!account) return <Loading />;
  return (
    <Doorway title={t("signin.reset.choose")} hint={t("signin.reset.chooseHint", { company: account.company })}>
      <Form wide submit={t("signin.reset.finish")} action={save} onDone={enter}>
        <TextField label={t("ui.email")} value={account.email} autoComplete="username" readOnly />
        <NewPassword label={t("settings.newPassword")} />
      </Form>
    </Doorway>
  );
}
