import i18next from "i18next";

import { approvals } from "@/features/approvals/text";
import { audit } from "@/features/audit/text";
import { chat } from "@/features/chat/text";
import { devices } from "@/features/devices/text";
import { employees } from "@/features/employees/text";
import { entry } from "@/features/entry/text";
import { files } from "@/features/files/text";
import { inspections } from "@/features/inspections/text";
import { mcp } from "@/features/mcp/text";
import { memory } from "@/features/memory/text";
import { models } from "@/features/models/text";
import { pages } from "@/features/pages/text";
import { people } from "@/features/people/text";
import { runs } from "@/features/runs/text";
import { sandbox } from "@/features/sandbox/text";
import { secrets } from "@/features/secrets/text";
import { settings } from "@/features/settings/text";
import { shell } from "@/features/shell/text";
import { skills } from "@/features/skills/text";
import { start } from "@/features/start/text";
import { templates } from "@/features/templates/text";
import { tokens } from "@/features/tokens/text";
import { directory } from "@/features/directory/text";
import { companies } from "@/features/companies/text";
import { signin } from "@/features/signin/text";
import { autonomy } from "@/features/autonomy/text";
import { usage } from "@/features/usage/text";
import { dashboard } from "@/features/dashboard/text";
import { triggers } from "@/features/triggers/text";
import { focus } from "@/features/focus/text";
import { plaza } from "@/features/plaza/text";
import { colleagues } from "@/features/colleagues/text";
import { groups } from "@/features/groups/text";
import { knowledge } from "@/features/knowledge/text";
import { notices } from "@/features/notices/text";
import { web } from "@/features/web/text";
import { usePreferences } from "@/lib/preferences";
import { ui } from "@/ui/text";

import { type English, inLanguage } from "./texts";

const all = {
  approvals,
  audit,
  chat,
  devices,
  employees,
  entry,
  files,
  inspections,
  mcp,
  memory,
  models,
  pages,
  people,
  runs,
  sandbox,
  secrets,
  settings,
  shell,
  skills,
  start,
  templates,
  tokens,
  ui,
  web,
  directory,
  companies,
  signin,
  autonomy,
  usage,
  dashboard,
  triggers,
  focus,
  plaza,
  colleagues,
  groups,
  knowledge,
  notices,
};

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: English<typeof all> };
  }
}

void i18next.init({
  lng: usePreferences.getState().language,
  resources: { en: { translation: inLanguage(all, 0) }, "zh-CN": { translation: inLanguage(all, 1) } },
  interpolation: { escapeValue: false }, // React escapes.
  initAsync: false,
});

usePreferences.subscribe(({ language }) => void i18next.changeLanguage(language));
