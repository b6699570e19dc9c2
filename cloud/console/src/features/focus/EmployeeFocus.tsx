import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { Callout } from "@/ui/Callout";
import { Loaded } from "@/ui/Loaded";

import { Beats } from "./Beats";
import { Checklist } from "./Checklist";
import { Heartbeat } from "./Heartbeat";

export function EmployeeFocus({ employee }: { employee: Employee }) {
  const lists = useQuery({
    queryKey: ["focus", employee.id],
    queryFn: () => data(api.GET("/api/agents/{agent_id}/focus", { params: at(employee) })),
  });
  return (
    <Loaded query={lists}>
      {({ items }) => (
        <>
          {items.map((list) => (
            <Checklist key={list.scope} employee={employee} list={list} />
          ))}
          {!items.length && (
            <Callout>{t("focus.ownersOnly", { name: employee.name, owner: employee.owner_name })}</Callout>
          )}
          <Heartbeat employee={employee} />
          {(items.length > 0 || (employee.can_manage && employee.host === "external")) && <Beats employee={employee} />}
        </>
      )}
    </Loaded>
  );
}
