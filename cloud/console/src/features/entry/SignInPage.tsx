import { t } from "i18next";
import { Navigate } from "react-router";

import { api, data } from "@/api/client";
import { signIn } from "@/api/session";
import { OtherWaysIn } from "@/features/signin/OtherWaysIn";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";

import { Doorway } from "./Doorway";
import { useSetupState } from "./SetupPage";

const logIn = (value: Values) =>
  data(api.POST("/api/auth/login", { body: { email: value("email"), password: value("password") } }));

/** Stands in for whichever page was asked for, so signing in lands there. */
export function SignInPage() {
  return (
    <Loaded query={useSetupState()}>
      {({ needed }) =>
        needed ? (
          <Navigate to="/setup" replace />
        ) : (
          <Doorway title={t("entry.signIn.title")} below={t("entry.signIn.noAccount")}>
            <Form wide submit={t("entry.signIn.submit")} action={logIn} onDone={signIn}>
              <TextField name="email" label={t("ui.email")} inputMode="email" autoComplete="username" autoFocus />
              <TextField name="password" label={t("entry.password")} type="password" autoComplete="current-password" />
            </Form>
            <OtherWaysIn />
          </Doorway>
        )
      }
    </Loaded>
  );
}
