import { t } from "i18next";

import { Choice, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { SettingsForm } from "@/ui/SettingsForm";

import { change, type Employee } from "./queries";

export function Rollover({ employee }: { employee: Employee }) {
  const save = (value: Values, form: FormData) =>
    change(employee, { daily_rollover: form.has("daily"), idle_rollover_minutes: Number(value("idle")) || null });
  return (
    <SettingsForm
      title={t("employees.rollover")}
      hint={t("employees.rolloverHint")}
      readOnly={!employee.can_manage}
      action={save}
    >
      <div className="grid items-end gap-4 sm:grid-cols-2">
        <Choice
          type="checkbox"
          name="daily"
          label={t("employees.daily")}
          hint={t("employees.dailyHint")}
          defaultChecked={employee.daily_rollover}
        />
        <TextField
          name="idle"
          type="number"
          min={1}
          label={t("employees.idle")}
          placeholder={t("employees.never")}
          required={false}
          defaultValue={employee.idle_rollover_minutes ?? ""}
        />
      </div>
    </SettingsForm>
  );
}
