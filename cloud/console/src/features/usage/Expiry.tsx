import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { moment } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { toast, useAction } from "@/ui/toasts";

export function Expiry({ employee, onlyIfNear }: { employee: Employee; onlyIfNear?: boolean }) {
  const { data: term, dataUpdatedAt } = useQuery({
    queryKey: ["agents", employee.id, "term"],
    queryFn: () => data(api.GET("/api/agents/{agent_id}/term", { params: at(employee) })),
    enabled: employee.host === "cloud",
  });
  const extending = useAction(
    () => api.POST("/api/agents/{agent_id}/extension", { params: at(employee) }),
    () => toast(t("usage.extended")),
  );
  // One whose owner has left gets a new term with its new owner.
  if (!term?.expires_at || employee.paused === "owner_left") return null;
  const soon = term.expired || Date.parse(term.warns_at ?? "") <= dataUpdatedAt;
  if (onlyIfNear && !soon) return null;
  const extend = employee.can_manage && (
    <Button look={soon ? "primary" : "secondary"} busy={extending.isPending} onClick={() => extending.mutate()}>
      {t("usage.extend")}
    </Button>
  );
  return (
    <Callout tone={soon ? "warning" : "neutral"} action={extend}>
      {term.expired ? t("usage.expired") : t("usage.expires", { time: moment(term.expires_at) })}{" "}
      {employee.can_manage
        ? term.hours && t("usage.extendHint", { hours: term.hours })
        : t("usage.ownerExtends", { owner: employee.owner_name })}
    </Callout>
  );
}
