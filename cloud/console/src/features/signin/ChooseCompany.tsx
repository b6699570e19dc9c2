import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";
import { Link, useLocation } from "react-router";

import { api, data } from "@/api/client";
import { Doorway } from "@/features/entry/Doorway";
import { useParameter } from "@/lib/address";
import { Callout } from "@/ui/Callout";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loading } from "@/ui/Loaded";

import { startSignIn, useLastCompany } from "./trip";

/** It says where it leads before it goes there, since anyone can send a link. */
export function ChooseCompany() {
  const [linked] = useParameter("company");
  const [code, setCode] = useState(linked ?? useLastCompany.getState().code);
  const from = (useLocation().state as string | null) ?? "/";
  const { data: provider, error } = useQuery({
    queryKey: ["company-code", code],
    queryFn: () => data(api.POST("/api/auth/sso/preview", { body: { company_code: code } })),
    enabled: !!code,
    staleTime: "static",
  });
  // The whole link may be pasted.
  const typed = (value: Values) => Promise.resolve(value("code").trim().split("=").at(-1) ?? "");
  const password = (
    <Link to={from} className="link">
      {t("signin.sso.password")}
    </Link>
  );

  if (provider) {
    const other = (
      <button className="link" onClick={() => setCode("")}>
        {t("signin.sso.otherCompany")}
      </button>
    );
    return (
      <Doorway
        title={t("signin.sso.company", { company: provider.company })}
        hint={t("signin.sso.through", { host: provider.host })}
        below={
          <>
            {password}
            {other}
          </>
        }
      >
        <Form wide submit={t("signin.sso.next")} action={() => startSignIn(code, from)} />
      </Doorway>
    );
  }
  if (code && !error) return <Loading />;
  return (
    <Doorway title={t("signin.sso.title")} hint={t("signin.sso.codeHint")} below={password}>
      <Form wide submit={t("signin.sso.next")} action={typed} onDone={setCode}>
        <TextField name="code" label={t("signin.sso.code")} defaultValue={code} autoCapitalize="none" autoFocus />
        {error && <Callout tone="danger">{error.message}</Callout>}
      </Form>
    </Doorway>
  );
}
