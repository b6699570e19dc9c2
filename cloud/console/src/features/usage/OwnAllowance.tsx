import { t } from "i18next";
import type { ReactNode } from "react";

import { moment } from "@/lib/format";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";

import { Gauge } from "./Gauge";
import { useOwnAllowance } from "./queries";

function Item({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="text-sm text-muted">{title}</h3>
      <p className="font-medium">{children}</p>
      <p className="text-xs text-muted">{note}</p>
    </div>
  );
}

export function OwnAllowance() {
  const query = useOwnAllowance();
  return (
    <Section title={t("usage.allowance")} hint={t("usage.allowanceHint")}>
      <Loaded query={query}>
        {({ messages, max_messages, renews_at, agents, max_agents, agent_hours }) => {
          const renewal = renews_at ? t("usage.renewsAt", { time: moment(renews_at) }) : t("usage.neverRenews");
          const term = agent_hours === null ? t("usage.noTerm") : t("usage.term", { hours: agent_hours });
          return (
            <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
              <Item title={t("usage.messages")} note={max_messages === null ? t("employees.noLimit") : renewal}>
                <Gauge used={messages} limit={max_messages} />
              </Item>
              <Item title={t("usage.employees")} note={term}>
                <Gauge used={agents} limit={max_agents} />
              </Item>
            </div>
          );
        }}
      </Loaded>
    </Section>
  );
}
