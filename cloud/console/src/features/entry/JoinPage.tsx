import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useNavigate } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { signIn } from "@/api/session";
import { browserZone } from "@/lib/format";
import { useFragment } from "@/lib/address";
import { ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loading } from "@/ui/Loaded";

import { Doorway } from "./Doorway";
import { NewPassword } from "./NewPassword";

export function JoinPage() {
  const token = useFragment("token");
  const navigate = useNavigate();
  const { data: invitation, error } = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => data(api.POST("/api/invitations/preview", { body: { token } })),
    staleTime: "static",
  });
  const accept = (value: Values) =>
    data(
      api.POST("/api/invitations/accept", {
        body: { token, name: value("name"), password: value("password"), timezone: browserZone },
      }),
    );
  const enter = (accepted: Schema<"Token">) => {
    void navigate("/", { replace: true });
    signIn(accepted);
  };

  if (error) {
    return (
      <Doorway title={t("entry.join.invitation")}>
        <Callout tone="danger">{error.message}</Callout>
        <ButtonLink to="/">{t("entry.signIn.submit")}</ButtonLink>
      </Doorway>
    );
  }
  if (!invitation) return <Loading />;
  return (
    <Doorway title={t("entry.join.title", { company: invitation.company })} hint={t("entry.join.hint")}>
      <Form wide submit={t("entry.join.submit")} action={accept} onDone={enter}>
        <TextField label={t("ui.email")} value={invitation.email} autoComplete="username" readOnly />
        <TextField name="name" label={t("entry.yourName")} maxLength={200} autoComplete="name" autoFocus />
        <NewPassword />
      </Form>
    </Doorway>
  );
}
