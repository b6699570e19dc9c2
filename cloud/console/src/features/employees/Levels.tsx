import { t } from "i18next";

import type { Schema } from "@/api/client";
import { Select } from "@/ui/Field";
import type { Values } from "@/ui/Form";

import { employees } from "./text";

type Level = Schema<"Level">;
type ByRisk = Record<string, Level>;

export const RISKS = Object.keys(employees.risks satisfies Record<Schema<"Risk">, unknown>) as Schema<"Risk">[];
const LEVELS: Level[] = ["L1", "L2", "L3", "L4"];

/** Only what was changed is set, so that the rest goes on following the defaults. */
export function changedLevels(value: Values, shown: ByRisk): ByRisk {
  const changed = RISKS.filter((risk) => value(risk) !== (shown[risk] ?? "L1"));
  return Object.fromEntries(changed.map((risk) => [risk, value(risk) as Level]));
}

interface Props {
  levels: ByRisk;
  floor?: ByRisk;
  needsManager?: string[];
}

/** An employee's level for each class of risk, none freer than `floor`. Without one, these are the floor itself. */
export function Levels({ levels, floor, needsManager }: Props) {
  const label = (level: Level) => t(!floor && level === "L1" ? "employees.noFloor" : `employees.levels.${level}`);
  return (
    <div className="divide-y">
      {RISKS.map((risk) => {
        const floored = floor?.[risk] ?? "L1";
        const managed = needsManager?.includes(risk) && floored !== "L4";
        const least = managed ? "L3" : floored;
        return (
          <div key={risk} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 first:pt-0 last:pb-0">
            <div className="grow basis-56">
              <p className="font-medium">{t(`employees.risks.${risk}`)}</p>
              <p className="text-sm text-muted">{t(`employees.riskHints.${risk}`)}</p>
              {managed && <p className="text-sm text-warning">{t("autonomy.alsoManager")}</p>}
              {!managed && least !== "L1" && (
                <p className="text-sm text-warning">{t("employees.floored", { level: label(least) })}</p>
              )}
            </div>
            <Select
              key={levels[risk]}
              name={risk}
              aria-label={t(`employees.risks.${risk}`)}
              className="w-full sm:w-64"
              options={LEVELS.filter((level) => level >= least).map((level) => [level, label(level)])}
              defaultValue={levels[risk]}
            />
          </div>
        );
      })}
    </div>
  );
}
