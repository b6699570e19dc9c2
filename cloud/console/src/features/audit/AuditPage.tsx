import { t } from "i18next";
import { Download, FileJson, FileSpreadsheet, ScrollText, ShieldCheck, X } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useParameter } from "@/lib/address";
import { saveAs } from "@/lib/download";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { Menu, MenuItem } from "@/ui/Menu";
import { Page } from "@/ui/Page";
import { useAction } from "@/ui/toasts";

import { ChainDialog } from "./ChainDialog";
import { EventTable } from "./EventTable";
import { boundsOf, Period } from "./Period";
import { type Action, ACTIONS } from "./text";

const KINDS = ["action", "background"] as const;

export function AuditPage() {
  const [kind, setKind] = useParameter("kind");
  const [action, setAction] = useParameter("action");
  const [period, setPeriod] = useParameter("period");
  const [run, setRun] = useParameter("run");
  const [actor, setActor] = useParameter("actor");
  const [object, setObject] = useParameter("object");
  const [verifying, setVerifying] = useState(false);
  const wanted = () => ({
    kind: KINDS.find((name) => name === kind),
    action: action as Action | null,
    run_id: run,
    actor_id: actor,
    object_id: object,
    ...boundsOf(period),
  });
  const events = useListing(["audit", kind, action, period, run, actor, object], (query) =>
    api.GET("/api/audit", { params: { query: { ...query, ...wanted() } } }),
  );
  const saving = useAction(async (format: "csv" | "jsonl") => {
    const query = { ...wanted(), q: events.searched, format };
    const { response } = await api.GET("/api/audit/export", { params: { query }, parseAs: "stream" });
    await saveAs(`audit-${new Date().toISOString().slice(0, 10)}.${format}`, response);
  });
  const first = events.items?.[0];
  const chips = [
    [run, setRun, t("audit.oneRun")],
    [actor, setActor, first?.actor_name ? t("audit.by", { name: first.actor_name }) : t("audit.oneActor")],
    [object, setObject, first?.object_name ? t("audit.about", { name: first.object_name }) : t("audit.oneObject")],
  ] as const;
  const filters = (
    <>
      <Select
        aria-label={t("audit.kind")}
        className="w-44 max-sm:grow"
        options={[["", t("audit.kinds.any")], ...KINDS.map((name) => [name, t(`audit.kinds.${name}`)] as const)]}
        value={kind ?? ""}
        onChange={(event) => setKind(event.target.value || null)}
      />
      <Select
        aria-label={t("audit.event")}
        className="w-44 max-sm:grow"
        options={[["", t("audit.everyAction")], ...ACTIONS.map((name) => [name, t(`audit.actions.${name}`)] as const)]}
        value={action ?? ""}
        onChange={(event) => setAction(event.target.value || null)}
      />
      <Period value={period} onChange={setPeriod} />
      {chips.map(
        ([value, set, label], index) =>
          value && (
            <Button key={index} icon={X} className="h-9" onClick={() => set(null)}>
              {label}
            </Button>
          ),
      )}
    </>
  );
  const actions = (
    <>
      <Button icon={ShieldCheck} onClick={() => setVerifying(true)}>
        {t("audit.chain.open")}
      </Button>
      <Menu
        trigger={
          <Button icon={Download} busy={saving.isPending}>
            {t("audit.export")}
          </Button>
        }
      >
        <MenuItem icon={FileSpreadsheet} onSelect={() => saving.mutate("csv")}>
          {t("audit.asCsv")}
        </MenuItem>
        <MenuItem icon={FileJson} onSelect={() => saving.mutate("jsonl")}>
          {t("audit.asLines")}
        </MenuItem>
      </Menu>
    </>
  );
  return (
    <Page title={t("shell.nav.audit")} hint={t("audit.hint")} actions={actions}>
      <List
        of={events}
        filters={filters}
        empty={<Empty icon={ScrollText} title={t("audit.emptyTitle")} hint={t("audit.emptyHint")} />}
      >
        {(items) => <EventTable events={items} onActor={setActor} onObject={setObject} />}
      </List>
      {verifying && <ChainDialog onClose={() => setVerifying(false)} />}
    </Page>
  );
}
