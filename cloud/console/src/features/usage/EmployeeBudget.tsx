import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";
import { at, change, type Employee } from "@/features/employees/queries";
import { TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

import { BudgetFields, budgets } from "./fields";
import { Gauge } from "./Gauge";
import { lastDays } from "./stretches";
import { Trend } from "./Trend";

export function EmployeeBudget({ employee }: { employee: Employee }) {
  const used = useQuery({
    queryKey: ["usage", "agent", employee.id],
    queryFn: () => data(api.GET("/api/usage/agents/{agent_id}", { params: at(employee) })),
    enabled: employee.can_manage,
  }).data;
  const save = (value: Values) =>
    change(employee, {
      ...budgets(value),
      max_llm_calls_per_day: Number(value("calls")),
      max_tool_rounds: Number(value("rounds")),
    });
  return (
    <>
      <SettingsForm
        title={t("employees.limits")}
        hint={t("usage.employeeHint")}
        readOnly={!employee.can_manage}
        action={save}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            name="calls"
            type="number"
            min={0}
            label={t("employees.callsPerDay")}
            hint={used && <Gauge used={used.calls_today} limit={employee.max_llm_calls_per_day} />}
            defaultValue={employee.max_llm_calls_per_day}
          />
          <TextField
            name="rounds"
            type="number"
            min={1}
            max={1000}
            label={t("employees.rounds")}
            defaultValue={employee.max_tool_rounds}
          />
          <BudgetFields of={employee} used={used} />
        </div>
      </SettingsForm>
      <Section title={t("usage.periods.days")} hint={employee.can_manage ? undefined : t("usage.onlyYours")}>
        <Trend stretch={lastDays()} employeeId={employee.id} />
      </Section>
    </>
  );
}
