import { t } from "i18next";
import { Activity, ScrollText, X } from "lucide-react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useParameter } from "@/lib/address";
import { Button, ButtonLink } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";

import { EventTable } from "./EventTable";
import { type Action, ACTIONS } from "./text";

export function AuditPage() {
  const [action, setAction] = useParameter("action");
  const [run, setRun] = useParameter("run");
  const events = useListing(["audit", action, run], (query) =>
    api.GET("/api/audit", { params: { query: { ...query, action: action as Action | null, run_id: run } } }),
  );
  const filters = (
    <>
      <Select
        aria-label={t("audit.event")}
        className="w-44 sm:w-56"
        options={[["", t("audit.everyAction")], ...ACTIONS.map((name) => [name, t(`audit.actions.${name}`)] as const)]}
        value={action ?? ""}
        onChange={(event) => setAction(event.target.value || null)}
      />
      {run && (
        <Button icon={X} className="h-9" onClick={() => setRun(null)}>
          {t("audit.oneRun")}
        </Button>
      )}
    </>
  );
  const costs = (
    <ButtonLink to="/runs" icon={Activity}>
      {t("runs.andCosts")}
    </ButtonLink>
  );
  return (
    <Page title={t("shell.nav.audit")} hint={t("audit.hint")} actions={costs}>
      <List
        of={events}
        filters={filters}
        empty={<Empty icon={ScrollText} title={t("audit.emptyTitle")} hint={t("audit.emptyHint")} />}
      >
        {(items) => <EventTable events={items} />}
      </List>
    </Page>
  );
}
