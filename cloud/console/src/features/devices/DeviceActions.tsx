import { t } from "i18next";
import { Ban, KeyRound } from "lucide-react";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { Confirm } from "@/ui/Dialog";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { useAction } from "@/ui/toasts";

import { KeyDialog } from "./KeyDialog";

export function DeviceActions({ employee }: { employee: Employee }) {
  const [asking, setAsking] = useState<"replace" | "revoke">();
  const [issued, setIssued] = useState<Schema<"AgentWithKey">>();
  const actions = {
    replace: async () => setIssued(await data(api.POST("/api/agents/{agent_id}/key", { params: at(employee) }))),
    revoke: () => api.DELETE("/api/agents/{agent_id}/key", { params: at(employee) }),
  };
  const issue = useAction(actions.replace);
  return (
    <>
      <RowMenu name={employee.name}>
        {employee.device?.has_key ? (
          <>
            <MenuItem icon={KeyRound} onSelect={() => setAsking("replace")}>
              {t("devices.replace")}
            </MenuItem>
            <MenuItem danger icon={Ban} onSelect={() => setAsking("revoke")}>
              {t("devices.revoke")}
            </MenuItem>
          </>
        ) : (
          <MenuItem icon={KeyRound} onSelect={() => issue.mutate()}>
            {t("devices.issue")}
          </MenuItem>
        )}
      </RowMenu>
      {asking && !issued && (
        <Confirm
          title={t(`devices.${asking}Title`, { name: employee.name })}
          hint={t(`devices.${asking}Hint`)}
          submit={t(`devices.${asking}`)}
          action={actions[asking]}
          onClose={() => setAsking(undefined)}
        />
      )}
      {issued && <KeyDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </>
  );
}
