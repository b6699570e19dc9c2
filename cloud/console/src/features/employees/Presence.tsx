import { t } from "i18next";

import { Badge } from "@/ui/Badge";

import type { Employee } from "./queries";

/** Where it works, or that it does not. */
export function Status({ employee }: { employee: Employee }) {
  if (!employee.paused) return <Presence employee={employee} />;
  return (
    <Badge dot tone="warning">
      {t(`employees.pauses.${employee.paused}`)}
    </Badge>
  );
}

export function Presence({ employee: { device } }: { employee: Pick<Employee, "device"> }) {
  if (!device) return <Badge tone="accent">{t("employees.hosts.cloud")}</Badge>;
  const state = device.online ? "online" : !device.has_key ? "revoked" : device.last_seen ? "offline" : "unpaired";
  return (
    <Badge
      dot
      tone={({ online: "success", offline: "neutral", unpaired: "warning", revoked: "danger" } as const)[state]}
    >
      {t(`employees.presence.${state}`)}
    </Badge>
  );
}
