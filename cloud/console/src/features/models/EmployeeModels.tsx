import { t } from "i18next";

import { api } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { SelectField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { SettingsForm } from "@/ui/SettingsForm";

import { useModels } from "./queries";

const ROLES = ["model_id", "fallback_model_id", "background_model_id"] as const;

export function EmployeeModels({ employee }: { employee: Employee }) {
  const save = (value: Values) =>
    api.PATCH("/api/agents/{agent_id}", {
      params: at(employee),
      body: Object.fromEntries(ROLES.map((role) => [role, value(role) || null])),
    });
  return (
    <Loaded query={useModels()}>
      {(models) =>
        models.length > 0 && (
          <SettingsForm title={t("shell.nav.models")} readOnly={!employee.can_manage} action={save}>
            <div className="grid gap-4 sm:grid-cols-3">
              {ROLES.map((role) => (
                <SelectField
                  key={role}
                  name={role}
                  label={t(`models.roles.${role}.label`)}
                  hint={t(`models.roles.${role}.hint`)}
                  defaultValue={employee[role] ?? ""}
                  options={[
                    [
                      "",
                      t(`models.roles.${role}.unset`, { model: models.find((model) => model.is_default)?.name ?? "" }),
                    ],
                    ...models.map(({ id, name }) => [id, name] as const),
                  ]}
                />
              ))}
            </div>
          </SettingsForm>
        )
      }
    </Loaded>
  );
}
