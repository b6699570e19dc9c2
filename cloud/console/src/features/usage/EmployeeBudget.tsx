import { t } from "i18next";

import { change, type Employee } from "@/features/employees/queries";
import { TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { SettingsForm } from "@/ui/SettingsForm";

export function EmployeeBudget({ employee }: { employee: Employee }) {
  const save = (value: Values) =>
    change(employee, {
      max_llm_calls_per_day: Number(value("calls")),
      max_tokens_per_day: value("tokens") ? Number(value("tokens")) : null,
      max_tool_rounds: Number(value("rounds")),
    });
  return (
    <SettingsForm
      title={t("employees.limits")}
      hint={t("employees.limitsHint")}
      readOnly={!employee.can_manage}
      action={save}
    >
      <div className="grid gap-4 sm:grid-cols-3">
        <TextField
          name="calls"
          type="number"
          min={0}
          label={t("employees.callsPerDay")}
          defaultValue={employee.max_llm_calls_per_day}
        />
        <TextField
          name="tokens"
          type="number"
          min={0}
          label={t("employees.tokensPerDay")}
          placeholder={t("employees.noLimit")}
          required={false}
          defaultValue={employee.max_tokens_per_day ?? ""}
        />
        <TextField
          name="rounds"
          type="number"
          min={1}
          max={1000}
          label={t("employees.rounds")}
          defaultValue={employee.max_tool_rounds}
        />
      </div>
    </SettingsForm>
  );
}
