import { t } from "i18next";
import { Outlet } from "react-router";

import { useMe } from "@/api/me";
import { Page } from "@/ui/Page";

export function SettingsPage() {
  const tabs: [string, string][] = [
    ["/settings", t("settings.tabs.you")],
    ["/settings/security", t("settings.tabs.security")],
    ["/settings/tokens", t("settings.tabs.tokens")],
    ["/settings/privacy", t("settings.tabs.privacy")],
  ];
  if (useMe().isAdmin) tabs.push(["/settings/company", t("settings.tabs.company")]);
  return (
    <Page narrow title={t("shell.nav.settings")} tabs={tabs}>
      <Outlet />
    </Page>
  );
}
