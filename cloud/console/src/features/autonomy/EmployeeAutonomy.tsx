import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { changedLevels, Levels } from "@/features/employees/Levels";
import { at, type Employee } from "@/features/employees/queries";
import { Confirm } from "@/ui/Dialog";
import { Choice } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

import { Explain } from "./Explain";
import { StandingPermissions } from "./StandingPermissions";
import { ToolLevels } from "./ToolLevels";

const PRESETS = ["standard", "read_only"] as const;
type Preset = (typeof PRESETS)[number];

const change = (employee: Employee, body: Schema<"AutonomyChange">) =>
  api.PATCH("/api/agents/{agent_id}/autonomy", { params: at(employee), body });

export function EmployeeAutonomy({ employee }: { employee: Employee }) {
  const { floor } = useMe().company;
  const query = useQuery({
    queryKey: ["agents", employee.id, "autonomy"],
    queryFn: () => data(api.GET("/api/agents/{agent_id}/autonomy", { params: at(employee) })),
  });
  return (
    <Loaded query={query}>
      {(autonomy) => (
        <>
          {employee.can_manage && <Presets employee={employee} current={autonomy.preset} />}
          <SettingsForm
            title={t("employees.autonomy")}
            hint={t("employees.autonomyHint")}
            readOnly={!employee.can_manage}
            action={(value) => change(employee, { classes: changedLevels(value, employee.levels) })}
          >
            <Levels levels={employee.levels} floor={floor} needsManager={autonomy.needs_manager} />
          </SettingsForm>
          <Section title={t("autonomy.byTool")} hint={t("autonomy.byToolHint")}>
            <ToolLevels
              tools={autonomy.tools}
              levels={autonomy.tool_levels}
              rules={autonomy.tool_rules}
              offered={["L1", "L2", "L3", "L4"]}
              change={employee.can_manage ? (tools) => change(employee, { tools }) : undefined}
            />
          </Section>
          <Section title={t("autonomy.standing")}>
            <StandingPermissions employeeId={employee.id} />
          </Section>
          <Explain employee={employee} tools={autonomy.tools} />
          {autonomy.instructions && (
            <Section title={t("autonomy.instructions")} hint={t("autonomy.instructionsSeen")}>
              <p className="text-sm whitespace-pre-wrap wrap-anywhere">{autonomy.instructions}</p>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}

function Presets({ employee, current }: { employee: Employee; current: Preset | null }) {
  const [preset, setPreset] = useState<Preset>();
  return (
    <Section title={t("autonomy.preset")} hint={t("autonomy.presetHint")}>
      <div className="grid gap-2 sm:grid-cols-2">
        {PRESETS.map((name) => (
          <Choice
            key={name}
            name="preset"
            label={t(`autonomy.presets.${name}`)}
            hint={t(`autonomy.presetHints.${name}`)}
            checked={name === current}
            onChange={() => setPreset(name)}
          />
        ))}
      </div>
      {preset && (
        <Confirm
          title={t("autonomy.presetTitle", { preset: t(`autonomy.presets.${preset}`) })}
          hint={t(`autonomy.presetHints.${preset}`)}
          submit={t("autonomy.apply")}
          action={() => change(employee, { preset })}
          onClose={() => setPreset(undefined)}
        />
      )}
    </Section>
  );
}
