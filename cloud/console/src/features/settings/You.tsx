import { t } from "i18next";

import { api } from "@/api/client";
import { useMe } from "@/api/me";
import { languageOptions, themeOptions } from "@/features/shell/Appearance";
import { type Preferences, usePreferences } from "@/lib/preferences";
import { SelectField, TextField } from "@/ui/Field";
import { Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

export function You() {
  const me = useMe();
  const { language, theme } = usePreferences();
  const zones = [...new Set([me.timezone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <>
      <SettingsForm
        title={t("employees.profile")}
        hint={me.email}
        action={(value) => api.PATCH("/api/me", { body: { name: value("name"), timezone: value("zone") } })}
      >
        <TextField name="name" label={t("entry.yourName")} maxLength={200} defaultValue={me.name} />
        <SelectField
          name="zone"
          label={t("settings.zone")}
          hint={t("settings.zoneHint")}
          options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
          defaultValue={me.timezone}
        />
      </SettingsForm>
      <Section title={t("shell.appearance")} hint={t("settings.appearanceHint")}>
        <div className="grid gap-4 sm:grid-cols-2">
          <SelectField
            label={t("shell.language")}
            options={languageOptions}
            value={language}
            onChange={({ target }) => usePreferences.setState({ language: target.value as Preferences["language"] })}
          />
          <SelectField
            label={t("shell.theme")}
            options={themeOptions()}
            value={theme}
            onChange={({ target }) => usePreferences.setState({ theme: target.value as Preferences["theme"] })}
          />
        </div>
      </Section>
    </>
  );
}
