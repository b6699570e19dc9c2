import { t } from "i18next";
import { X } from "lucide-react";
import { useState } from "react";

import type { Schema } from "@/api/client";
import { Button, IconButton } from "@/ui/Button";
import { Select } from "@/ui/Field";
import { useAction } from "@/ui/toasts";

import { type Rule, RuleLine } from "./RuleLine";

type Level = Schema<"Level">;

export const toolOptions = (tools: Schema<"ToolOut">[]) =>
  tools.map(({ name, risk, server }) => [name, `${name} · ${server ?? t(`employees.risks.${risk}`)}`] as const);

interface Props {
  tools: Schema<"ToolOut">[];
  levels: Record<string, Level>;
  offered: Level[];
  /** What really decides, which is shown wherever it is not the level itself. */
  rules?: Record<string, Rule>;
  change?: (tools: Record<string, Level | null>) => Promise<unknown>;
}

/** The tools that have a level of their own. Each change is saved as it is made. */
export function ToolLevels({ tools, levels, offered, rules = {}, change }: Props) {
  const [tool, setTool] = useState("");
  const [level, setLevel] = useState<Level>("L3");
  const save = useAction(
    async (changes: Record<string, Level | null>) => change?.(changes),
    () => setTool(""),
  );
  const names = Object.keys({ ...rules, ...levels }).toSorted();
  const options = offered.map((level) => [level, t(`employees.levels.${level}`)] as const);
  return (
    <div className="flex flex-col gap-3">
      {names.length === 0 && <p className="text-sm text-muted">{t("autonomy.noToolLevels")}</p>}
      {names.map((name) => (
        <div key={name} className="flex flex-wrap items-center gap-2 border-b pb-3">
          <div className="flex min-w-0 grow basis-56 flex-col gap-1">
            <p className="font-mono text-sm wrap-anywhere">{name}</p>
            {rules[name]?.source !== "tool" && <RuleLine rule={rules[name]} />}
          </div>
          {levels[name] && (
            <>
              <Select
                aria-label={name}
                className="grow sm:w-64 sm:grow-0"
                options={options}
                disabled={!change}
                value={levels[name]}
                onChange={(event) => save.mutate({ [name]: event.target.value as Level })}
              />
              {change && (
                <IconButton
                  icon={X}
                  label={t("autonomy.remove", { tool: name })}
                  onClick={() => save.mutate({ [name]: null })}
                />
              )}
            </>
          )}
        </div>
      ))}
      {change && (
        <div className="flex flex-wrap items-center gap-2">
          <Select
            aria-label={t("autonomy.tool")}
            className="min-w-0 grow basis-56"
            options={[["", `${t("autonomy.tool")}…`], ...toolOptions(tools.filter(({ name }) => !levels[name]))]}
            value={tool}
            onChange={(event) => setTool(event.target.value)}
          />
          <Select
            aria-label={t("autonomy.level")}
            className="grow sm:w-56 sm:grow-0"
            options={options}
            value={level}
            onChange={(event) => setLevel(event.target.value as Level)}
          />
          <Button disabled={!tool} busy={save.isPending} onClick={() => save.mutate({ [tool]: level })}>
            {t("autonomy.set")}
          </Button>
        </div>
      )}
    </div>
  );
}
