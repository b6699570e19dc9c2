import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";
import { Navigate } from "react-router";

import { api, data } from "@/api/client";
import { signIn, useSession } from "@/api/session";
import { browserZone } from "@/lib/format";
import { useFragment } from "@/lib/address";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";

import { Doorway } from "./Doorway";
import { NewPassword } from "./NewPassword";
import { SampleOffer } from "./sample";

export const useSetupState = () => useQuery({ queryKey: ["setup"], queryFn: () => data(api.GET("/api/setup")) });

export function SetupPage() {
  const signedIn = useSession((session) => session.token !== null);
  return (
    <Loaded query={useSetupState()}>
      {({ needed }) => (needed ? <NewCompany /> : <Navigate to={signedIn ? "/setup/model" : "/"} replace />)}
    </Loaded>
  );
}

function NewCompany() {
  const linked = useFragment("token");
  const [typed, setTyped] = useState("");
  const token = linked || typed;
  const create = (value: Values) => {
    const account = { name: value("name"), email: value("email"), password: value("password"), timezone: browserZone };
    return data(api.POST("/api/setup", { body: { setup_token: token, company: value("company"), ...account } }));
  };
  return (
    <Doorway
      step={1}
      title={t("entry.setup.title")}
      hint={t("entry.setup.hint")}
      below={token && <SampleOffer setupToken={token} />}
    >
      <Form wide submit={t("entry.setup.submit")} action={create} onDone={signIn}>
        {!linked && (
          <TextField
            label={t("entry.setup.token")}
            hint={t("entry.setup.tokenHint")}
            autoComplete="off"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
        <TextField
          name="company"
          label={t("entry.setup.company")}
          maxLength={200}
          autoComplete="organization"
          autoFocus={!!linked}
        />
        <TextField name="name" label={t("entry.yourName")} maxLength={200} autoComplete="name" />
        <TextField name="email" label={t("ui.email")} inputMode="email" autoComplete="username" />
        <NewPassword />
      </Form>
    </Doorway>
  );
}
