import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { useEffect, useRef, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { signIn } from "@/api/session";
import { Doorway } from "@/features/entry/Doorway";
import { browserZone } from "@/lib/format";
import { ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Loaded";

import { ChooseCompany } from "./ChooseCompany";
import { takeTrip, useLastCompany } from "./trip";

/** `/sso` is both where a company's sign-in link leads and where its provider sends people back. */
export function SingleSignOnReturn() {
  const [answer] = useSearchParams();
  return answer.has("state") || answer.has("error") ? <Returning answer={answer} /> : <ChooseCompany />;
}

function Returning({ answer }: { answer: URLSearchParams }) {
  const navigate = useNavigate();
  const [back, setBack] = useState({ to: "/", isTest: false });

  async function finish() {
    const trip = takeTrip();
    if (!trip) throw new Error(t("signin.sso.elsewhere"));
    setBack({ to: trip.from, isTest: !!trip.isTest });
    const [code, state, iss] = [answer.get("code"), answer.get("state") ?? "", answer.get("iss")];
    if (!code) {
      throw new Error(
        t("signin.sso.refused", { reason: answer.get("error_description") ?? answer.get("error") ?? "" }),
      );
    }
    const body = { attempt: trip.attempt, code, state, iss, timezone: browserZone };
    if (trip.isTest) return data(api.POST("/api/sso/test/finish", { body }));
    const earned = await data(api.POST("/api/auth/sso/finish", { body }));
    useLastCompany.setState({ code: trip.companyCode });
    void navigate(trip.from, { replace: true });
    signIn(earned);
    return null;
  }

  const { mutate, data: tested, error } = useMutation({ mutationFn: finish });
  const begun = useRef(false);
  useEffect(() => {
    if (!begun.current) mutate();
    begun.current = true;
  }, [mutate]);

  if (!error && !tested) return <Loading />;
  return (
    <Doorway title={t(tested ? "signin.test.title" : "signin.sso.title")} hint={tested ? t("signin.test.hint") : ""}>
      {tested ? <TestResult result={tested} /> : <Callout tone="danger">{error?.message}</Callout>}
      <ButtonLink to={back.to} replace>
        {t(back.isTest ? "signin.test.back" : "signin.back")}
      </ButtonLink>
    </Doorway>
  );
}

function TestResult({ result }: { result: Schema<"SsoTestResult"> }) {
  return (
    <>
      <TextField label={t("signin.test.subject")} value={result.subject} readOnly />
      <TextField label={t("ui.email")} value={result.email ?? "–"} readOnly />
      <Callout tone={result.verified ? "success" : "warning"}>
        {t(result.verified ? "signin.test.verified" : "signin.test.unverified")}
      </Callout>
    </>
  );
}
