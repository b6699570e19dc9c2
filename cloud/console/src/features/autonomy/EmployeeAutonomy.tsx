import { t } from "i18next";

import { useMe } from "@/api/me";
import { changedLevels, Levels } from "@/features/employees/Levels";
import { change, type Employee } from "@/features/employees/queries";
import type { Values } from "@/ui/Form";
import { SettingsForm } from "@/ui/SettingsForm";

export function EmployeeAutonomy({ employee }: { employee: Employee }) {
  const save = (value: Values) =>
    change(employee, { autonomy: { ...employee.autonomy, ...changedLevels(value, employee.levels) } });
  return (
    <SettingsForm
      title={t("employees.autonomy")}
      hint={t("employees.autonomyHint")}
      readOnly={!employee.can_manage}
      action={save}
    >
      <Levels levels={employee.levels} floor={useMe().company.floor} />
    </SettingsForm>
  );
}
