import { t } from "i18next";
import { Outlet } from "react-router";

import { Page } from "@/ui/Page";

export function ToolsPage() {
  const tabs: [string, string][] = [
    ["/tools", t("shell.tools.mcp")],
    ["/tools/web", t("shell.tools.web")],
    ["/tools/secrets", t("shell.tools.secrets")],
    ["/tools/sandbox", t("shell.tools.sandbox")],
  ];
  return (
    <Page title={t("shell.nav.tools")} hint={t("shell.tools.hint")} tabs={tabs}>
      <Outlet />
    </Page>
  );
}
