import { t } from "i18next";

import type { Employee } from "@/features/employees/queries";
import type { Run } from "@/features/runs/spending";
import { Spinner } from "@/ui/Button";
import { Callout } from "@/ui/Callout";

/** What the conversation is waiting for, unless that is an approval, which has its own card. */
export function Progress({ name, employee, unfinished }: { name: string; employee?: Employee; unfinished: Run[] }) {
  if (!unfinished.length) return null;
  if (employee && employee.host !== "cloud" && !employee.device?.online) {
    return <Callout tone="warning">{t(`chat.waitingFor.${employee.host}`, { name })}</Callout>;
  }
  if (unfinished.some((run) => run.status === "waiting")) return null;
  return (
    <p role="status" className="flex items-center gap-2 ps-10 text-sm text-muted">
      <Spinner />
      {t("chat.working", { name })}
    </p>
  );
}
