import { t } from "i18next";

import { LANGUAGES, type Preferences, THEMES, usePreferences } from "@/lib/preferences";
import { MenuChoices, MenuRule } from "@/ui/Menu";

export const languageOptions = Object.entries(LANGUAGES) as [Preferences["language"], string][];
export const themeOptions = () =>
  THEMES.map((name): [Preferences["theme"], string] => [name, t(`shell.themes.${name}`)]);

export function Appearance() {
  const { theme, language } = usePreferences();
  return (
    <>
      <MenuChoices
        label={t("shell.language")}
        value={language}
        options={languageOptions}
        onChange={(language) => usePreferences.setState({ language })}
      />
      <MenuRule />
      <MenuChoices
        label={t("shell.theme")}
        value={theme}
        options={themeOptions()}
        onChange={(theme) => usePreferences.setState({ theme })}
      />
    </>
  );
}
