import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Pause } from "lucide-react";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { changedLevels, Levels, RISKS } from "@/features/employees/Levels";
import { Button } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { TextArea } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";
import { Page, Section } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

import { ResumeAll, useAllPaused } from "./PausedBanner";
import { ToolLevels } from "./ToolLevels";

type Rules = Schema<"RulesOut">;

const change = (body: Schema<"RulesChange">) => api.PATCH("/api/rules", { body });

export function RulesPage() {
  const query = useQuery({ queryKey: ["agents", "rules"], queryFn: () => data(api.GET("/api/rules")) });
  return (
    <Page narrow title={t("shell.nav.rules")} hint={t("autonomy.hint")}>
      <Switch />
      <Loaded query={query}>
        {(rules) => (
          <>
            <Instructions {...rules} />
            <SettingsForm
              title={t("settings.floor")}
              hint={t("settings.floorHint")}
              action={(value) => change({ classes: changedLevels(value, rules.floor) })}
            >
              <Levels levels={rules.floor} />
            </SettingsForm>
            <Section title={t("autonomy.floorByTool")} hint={t("autonomy.floorByToolHint")}>
              <ToolLevels
                tools={rules.tools}
                levels={rules.tool_floor}
                offered={["L2", "L3", "L4"]}
                change={(tools) => change({ tools })}
              />
            </Section>
            <Managers {...rules} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Switch() {
  const [asking, setAsking] = useState(false);
  const paused = useAllPaused();
  return (
    <Section title={t("autonomy.switch")} hint={t(paused ? "autonomy.allPaused" : "autonomy.switchHint")}>
      <div>
        {paused ? (
          <ResumeAll />
        ) : (
          <Button look="danger" icon={Pause} onClick={() => setAsking(true)}>
            {t("autonomy.pauseAll")}
          </Button>
        )}
      </div>
      {asking && (
        <Confirm
          title={t("autonomy.pauseAllTitle")}
          hint={t("autonomy.pauseHint")}
          submit={t("autonomy.pause")}
          action={() => api.PUT("/api/pause")}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}

function Instructions({ instructions, default_instructions }: Rules) {
  const [text, setText] = useState(instructions);
  return (
    <SettingsForm
      title={t("autonomy.instructions")}
      hint={t("autonomy.instructionsHint")}
      action={() => change({ instructions: text })}
    >
      <TextArea
        label={t("autonomy.instructionsLabel")}
        optional
        rows={6}
        maxLength={4000}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {text !== default_instructions && (
        <Button className="self-start" onClick={() => setText(default_instructions)}>
          {t("autonomy.useDefault")}
        </Button>
      )}
    </SettingsForm>
  );
}

function Managers({ needs_manager }: Rules) {
  return (
    <SettingsForm
      title={t("autonomy.manager")}
      hint={t("autonomy.managerHint")}
      action={(_, form) => change({ needs_manager: form.getAll("risk") as Schema<"Risk">[] })}
    >
      <div key={needs_manager.join()} className="grid gap-2 sm:grid-cols-2">
        {RISKS.map((risk) => (
          <label key={risk} className="flex items-center gap-2">
            <input type="checkbox" name="risk" value={risk} defaultChecked={needs_manager.includes(risk)} />
            {t(`employees.risks.${risk}`)}
          </label>
        ))}
      </div>
    </SettingsForm>
  );
}
