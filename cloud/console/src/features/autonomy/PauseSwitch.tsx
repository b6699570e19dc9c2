import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Pause, Play } from "lucide-react";
import { useState } from "react";

import { api, data } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Confirm } from "@/ui/Dialog";
import { useAction } from "@/ui/toasts";

const PAUSE = "/api/agents/{agent_id}/pause";

const usePause = (employee: Employee) =>
  useQuery({
    queryKey: ["agents", employee.id, "pause"],
    queryFn: () => data(api.GET(PAUSE, { params: at(employee) })),
    enabled: employee.paused !== null,
  }).data;

export function PauseSwitch({ employee }: { employee: Employee }) {
  const [asking, setAsking] = useState(false);
  const pause = usePause(employee);
  const resume = useAction(() => api.DELETE(PAUSE, { params: at(employee) }));
  if (!employee.can_manage || (employee.paused && !pause?.can_resume)) return null;
  return (
    <>
      {employee.paused ? (
        <Button icon={Play} busy={resume.isPending} onClick={() => resume.mutate()}>
          {t("autonomy.resume")}
        </Button>
      ) : (
        <Button icon={Pause} onClick={() => setAsking(true)}>
          {t("autonomy.pause")}
        </Button>
      )}
      {asking && (
        <Confirm
          title={t("autonomy.pauseTitle", { employee: employee.name })}
          hint={t("autonomy.pauseHint")}
          submit={t("autonomy.pause")}
          action={() => api.PUT(PAUSE, { params: at(employee) })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** An expiry has a note of its own, with the way to extend it. */
export function PausedNote({ employee }: { employee: Employee }) {
  const pause = usePause(employee);
  if (!employee.paused || !pause?.why || pause.why === "expired") return null;
  const blocked = employee.can_manage && !pause.can_resume && pause.why === "by_hand";
  return (
    <Callout tone="warning">
      {t(`autonomy.paused.${pause.why}`, { employee: employee.name, person: pause.by_name ?? t("ui.product") })}{" "}
      {blocked && t("autonomy.onlyAdmins")}
    </Callout>
  );
}
