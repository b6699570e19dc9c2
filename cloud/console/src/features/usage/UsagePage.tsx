import { t } from "i18next";
import { Navigate, Route, Routes } from "react-router";

import { useMe } from "@/api/me";
import { Page } from "@/ui/Page";

import { CompanyLimits } from "./CompanyLimits";
import { OwnAllowance } from "./OwnAllowance";
import { PeopleLimits } from "./PeopleLimits";
import { Report } from "./Report";

export function UsagePage() {
  const title = t("shell.nav.usage");
  if (!useMe().isAdmin) {
    return (
      <Page title={title} hint={t("usage.ownUsageHint")}>
        <OwnAllowance />
        <Report />
      </Page>
    );
  }
  const tabs: [string, string][] = [
    ["/usage", t("usage.tabs.report")],
    ["/usage/limits", t("usage.tabs.company")],
    ["/usage/people", t("usage.tabs.people")],
  ];
  return (
    <Page title={title} hint={t("usage.hint")} tabs={tabs}>
      <Routes>
        <Route index element={<Report />} />
        <Route path="limits" element={<CompanyLimits />} />
        <Route path="people" element={<PeopleLimits />} />
        <Route path="*" element={<Navigate to="/usage" replace />} />
      </Routes>
    </Page>
  );
}
