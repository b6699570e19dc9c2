import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Bot, ChartColumn, Code, Headset, ListChecks, type LucideIcon, Telescope, UserRoundSearch } from "lucide-react";

import { api, data, type Schema } from "@/api/client";
import { series } from "@/lib/format";
import { usePreferences } from "@/lib/preferences";

export type Template = Schema<"TemplateOut">;

const ICONS: Record<string, LucideIcon> = {
  analyst: ChartColumn,
  engineer: Code,
  "project-manager": ListChecks,
  recruiter: UserRoundSearch,
  researcher: Telescope,
  support: Headset,
};

export const useTemplates = () =>
  useQuery({ queryKey: ["templates"], queryFn: () => data(api.GET("/api/templates")), staleTime: "static" });

export const wordsOf = (template: Template) =>
  usePreferences.getState().language === "zh-CN" ? template.zh : template.en;

/** Pressing the chosen one again goes back to none. */
export function TemplatePicker({ chosen, onChange }: { chosen?: Template; onChange: (template?: Template) => void }) {
  const templates = useTemplates().data?.items;
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-medium">
        {t("templates.startFrom")}
        <span className="ms-2 text-xs font-normal text-muted">{t("ui.optional")}</span>
      </legend>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {templates?.map((template) => {
          const Icon = ICONS[template.id] ?? Bot;
          const pressed = template.id === chosen?.id;
          return (
            <button
              key={template.id}
              type="button"
              aria-pressed={pressed}
              className="flex flex-col gap-0.5 rounded-md border px-3 py-2.5 text-start hover:bg-canvas aria-pressed:border-accent aria-pressed:bg-accent-soft/50"
              onClick={() => onChange(pressed ? undefined : template)}
            >
              <span className="flex items-center gap-2 font-medium">
                <Icon className="text-accent" />
                {wordsOf(template).name}
              </span>
              <span className="text-xs text-muted">{wordsOf(template).blurb}</span>
            </button>
          );
        })}
      </div>
      <p className="mt-1.5 text-xs text-muted">
        {chosen ? t("templates.comesWith", { skills: series(chosen.skills) }) : t("templates.blank")}
      </p>
    </fieldset>
  );
}
