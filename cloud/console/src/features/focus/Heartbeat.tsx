import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data, type Schema } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { moment } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Choice, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { SettingsForm } from "@/ui/SettingsForm";
import { useAction } from "@/ui/toasts";

export function Heartbeat({ employee }: { employee: Employee }) {
  const query = useQuery({
    queryKey: ["focus", employee.id, "heartbeat"],
    queryFn: () => data(api.GET("/api/agents/{agent_id}/heartbeat", { params: at(employee) })),
  });
  const change = (body: Schema<"HeartbeatChange">) =>
    api.PATCH("/api/agents/{agent_id}/heartbeat", { params: at(employee), body });
  const resume = useAction(() => change({ enabled: true }));
  const save = (value: Values, form: FormData) =>
    change({
      enabled: form.has("enabled"),
      minutes: Number(value("minutes")),
      active_from: value("from"),
      active_until: value("until"),
    });
  const resumeButton = employee.can_manage && (
    <Button busy={resume.isPending} onClick={() => resume.mutate()}>
      {t("focus.resume")}
    </Button>
  );
  return (
    <Loaded query={query}>
      {(heartbeat) => (
        <SettingsForm
          title={t("focus.heartbeat")}
          hint={t("focus.heartbeatHint")}
          readOnly={!employee.can_manage}
          action={save}
        >
          {heartbeat.failing && (
            <Callout tone="warning" action={resumeButton}>
              {t("focus.failing")}
            </Callout>
          )}
          <Choice
            type="checkbox"
            name="enabled"
            label={t("focus.enabled")}
            hint={heartbeat.next_at ? t("focus.next", { time: moment(heartbeat.next_at) }) : t("focus.notPlanned")}
            defaultChecked={heartbeat.enabled}
          />
          <Hours heartbeat={heartbeat} />
        </SettingsForm>
      )}
    </Loaded>
  );
}

function Hours({ heartbeat }: { heartbeat: Schema<"HeartbeatOut"> }) {
  return (
    <div className="grid grid-cols-2 gap-4 max-sm:*:first:col-span-2 sm:grid-cols-3">
      <TextField
        name="minutes"
        type="number"
        min={1}
        max={1440}
        label={t("focus.minutes")}
        hint={t("focus.least", { number: heartbeat.least_minutes })}
        defaultValue={heartbeat.minutes}
      />
      <TextField
        name="from"
        type="time"
        label={t("focus.from")}
        hint={t("focus.zone", { zone: heartbeat.timezone })}
        defaultValue={heartbeat.active_from}
      />
      <TextField
        name="until"
        type="time"
        label={t("focus.until")}
        hint={t("focus.untilHint")}
        defaultValue={heartbeat.active_until}
      />
    </div>
  );
}
