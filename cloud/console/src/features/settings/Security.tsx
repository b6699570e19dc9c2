import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { NewPassword } from "@/features/entry/NewPassword";
import { Badge } from "@/ui/Badge";
import { Button, ButtonLink } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

// Each claims to be those after it as well, so the first that matches is the true one.
const BROWSERS = { "Edg/": "Edge", "Firefox/": "Firefox", "Chrome/": "Chrome", "Safari/": "Safari" };
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  Mac: "macOS",
  Linux: "Linux",
};

function clientName(userAgent: string) {
  const found = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1],
  );
  return found.filter(Boolean).join(" · ") || userAgent || "–";
}

export function Security() {
  const ways = useQuery({ queryKey: ["my-ways-in"], queryFn: () => data(api.GET("/api/me/ways")) });
  return (
    <>
      <Loaded query={ways}>
        {({ has_password, may_use_password }) =>
          has_password && may_use_password ? <ChangePassword /> : <NoPassword mayHaveOne={may_use_password} />
        }
      </Loaded>
      <SignIns />
    </>
  );
}

function NoPassword({ mayHaveOne }: { mayHaveOne: boolean }) {
  return (
    <Section title={t("entry.password")} hint={t(mayHaveOne ? "signin.mine.none" : "signin.mine.ssoOnly")}>
      {mayHaveOne && (
        <ButtonLink to="/reset" className="self-start">
          {t("signin.mine.get")}
        </ButtonLink>
      )}
    </Section>
  );
}

function ChangePassword() {
  const [changes, setChanges] = useState(0);
  async function changePassword(value: Values) {
    await api.POST("/api/me/password", {
      body: { current_password: value("current"), new_password: value("password") },
    });
    setChanges(changes + 1);
  }
  return (
    <SettingsForm title={t("entry.password")} hint={t("settings.passwordHint")} action={changePassword}>
      <div key={changes} className="grid gap-4 sm:grid-cols-2">
        <TextField
          name="current"
          type="password"
          label={t("settings.currentPassword")}
          autoComplete="current-password"
        />
        <NewPassword label={t("settings.newPassword")} />
      </div>
    </SettingsForm>
  );
}

function SignIns() {
  const signIns = useListing(["sign-ins"], (query) => api.GET("/api/auth/tokens", { params: { query } }));
  const revoke = useAction((token_id: string) =>
    api.DELETE("/api/auth/tokens/{token_id}", { params: { path: { token_id } } }),
  );
  const columns: Column<Schema<"SignInOut">>[] = [
    {
      title: t("settings.client"),
      kind: "main",
      cell: ({ label }) => (
        <p title={label} className="truncate">
          {clientName(label)}
        </p>
      ),
    },
    { title: t("settings.since"), kind: "extra", cell: ({ created_at }) => <Time at={created_at} /> },
    {
      title: t("ui.actions"),
      kind: "actions",
      cell: ({ id, current }) =>
        current ? (
          <Badge tone="accent">{t("settings.here")}</Badge>
        ) : (
          <Button onClick={() => revoke.mutate(id)}>{t("shell.signOut")}</Button>
        ),
    },
  ];
  return (
    <Section title={t("settings.signIns")}>
      <List of={signIns} searchable={false} empty={null}>
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
    </Section>
  );
}
