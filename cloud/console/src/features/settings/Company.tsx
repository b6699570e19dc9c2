import { t } from "i18next";

import { api, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { ExploreSample } from "@/features/entry/sample";
import { TextField } from "@/ui/Field";
import { Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

const change = (body: Schema<"CompanyChange">) => api.PATCH("/api/company", { body });

export function Company() {
  const { company, isPlatformAdmin } = useMe();
  return (
    <>
      <SettingsForm title={t("settings.tabs.company")} action={(value) => change({ name: value("name") })}>
        <TextField name="name" label={t("entry.setup.company")} maxLength={200} defaultValue={company.name} />
      </SettingsForm>
      {isPlatformAdmin && (
        <Section title={t("settings.sample")} hint={t("settings.sampleHint")}>
          <div>
            <ExploreSample />
          </div>
        </Section>
      )}
    </>
  );
}
