import { stored } from "./stored";

export const THEMES = ["system", "light", "dark"] as const;
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

export interface Preferences {
  theme: (typeof THEMES)[number];
  language: keyof typeof LANGUAGES;
}

export const usePreferences = stored<Preferences>("preferences", {
  theme: "system",
  language: navigator.language.startsWith("zh") ? "zh-CN" : "en",
});

function apply({ theme, language }: Preferences) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.lang = language;
}

apply(usePreferences.getState());
usePreferences.subscribe(apply);
