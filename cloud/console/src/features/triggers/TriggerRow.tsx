import { t } from "i18next";
import { History as HistoryIcon, Link2, MessageSquare, Pause, Pencil, Play, Trash2, Zap } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import type { Employee } from "@/features/employees/queries";
import { browserZone } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Confirm } from "@/ui/Dialog";
import { MenuItem, MenuRule, RowMenu } from "@/ui/Menu";
import { toast, useAction } from "@/ui/toasts";

import { Address } from "./Address";
import { History } from "./History";
import { change, configOf, its, type Trigger } from "./queries";
import { TriggerDialog } from "./TriggerDialog";
import { ICONS, InWords, slot } from "./words";

interface Props {
  employee: Employee;
  trigger: Trigger;
}

const nameOf = ({ readable, name, person_name }: Trigger) =>
  readable ? name : t("triggers.private", { name: person_name });

export function TriggerRow({ employee, trigger }: Props) {
  const Icon = ICONS[trigger.type];
  const { why, failures } = trigger;
  const wrong = why === "failing" ? "danger" : trigger.state === "paused" ? "warning" : "neutral";
  return (
    <article aria-label={nameOf(trigger)} className="flex items-start gap-3 p-4">
      <span className="grid size-8 shrink-0 place-items-center rounded-md bg-sunken text-muted">
        <Icon />
      </span>
      <div className="flex min-w-0 grow flex-col gap-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h3 className="font-medium wrap-anywhere">{nameOf(trigger)}</h3>
          {trigger.remind && <Badge tone="accent">{t("triggers.reminder")}</Badge>}
          {trigger.shared && <Badge>{t("triggers.shared")}</Badge>}
          {why && (
            <Badge dot tone={wrong}>
              {trigger.state === "paused" && why !== "by_person" && `${t("triggers.why.paused")} · `}
              {t(`triggers.why.${why}`)}
            </Badge>
          )}
          {!why && failures > 0 && <Badge tone="danger">{t("triggers.failures", { failures })}</Badge>}
        </div>
        <p className="text-sm wrap-anywhere">
          <InWords type={trigger.type} config={configOf(trigger)} />
        </p>
        {trigger.reason && <p className="line-clamp-2 text-sm wrap-anywhere text-muted">{trigger.reason}</p>}
        <Facts trigger={trigger} />
      </div>
      <Actions employee={employee} trigger={trigger} />
    </article>
  );
}

function Facts({ trigger }: { trigger: Trigger }) {
  const me = useMe();
  const zone = String(configOf(trigger).timezone ?? browserZone);
  const next = trigger.type === "once" ? [] : trigger.upcoming.slice(0, trigger.type === "poll" ? 1 : 3);
  const facts = [
    next.length > 0 && t("triggers.next", { slots: next.map((at) => slot(at, zone)).join(" · ") }),
    trigger.last_value !== null && t("triggers.lastValue", { value: trigger.last_value.slice(0, 60) }),
    trigger.readable && trigger.person_name !== me.name && t("triggers.actsFor", { name: trigger.person_name }),
    trigger.set_by_agent && t("triggers.setBy", { name: trigger.creator_name }),
    trigger.focus_ref && t("triggers.focus", { item: trigger.focus_ref }),
  ];
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-0.5 text-xs wrap-anywhere text-muted empty:hidden">
      {facts.map((fact) => fact && <span key={fact}>{fact}</span>)}
    </p>
  );
}

function Actions({ employee, trigger }: Props) {
  const [open, setOpen] = useState<"edit" | "history" | "address" | "delete">();
  const navigate = useNavigate();
  const { readable, state, conversation_id: conversation } = trigger;
  const [name, paused, onClose] = [nameOf(trigger), state === "paused", () => setOpen(undefined)];
  const switching = useAction(() => change(trigger, { paused: !paused }));
  const running = useAction(
    () => data(api.POST("/api/triggers/{trigger_id}/run", { params: its(trigger) })),
    ({ why }) => (why ? toast(t(`triggers.why.${why}`), "danger") : setOpen("history")),
  );
  const items = [
    [readable && state !== "done", Pencil, "edit", () => setOpen("edit")],
    [trigger.webhook_url, Link2, "showAddress", () => setOpen("address")],
    [readable, Zap, "runNow", () => running.mutate()],
    [state !== "done", paused ? Play : Pause, paused ? "resume" : "pause", () => switching.mutate()],
    [true, HistoryIcon, "history", () => setOpen("history")],
    [conversation, MessageSquare, "openChat", () => void navigate(`/chat/${conversation}`)],
  ] as const;
  return (
    <>
      <RowMenu name={name}>
        {items.map(
          ([offered, icon, label, onSelect]) =>
            offered && (
              <MenuItem key={label} icon={icon} onSelect={onSelect}>
                {t(`triggers.${label}`)}
              </MenuItem>
            ),
        )}
        <MenuRule />
        <MenuItem danger icon={Trash2} onSelect={() => setOpen("delete")}>
          {t("triggers.delete")}
        </MenuItem>
      </RowMenu>
      {open === "edit" && <TriggerDialog {...{ employee, trigger, onClose }} />}
      {open === "history" && <History title={name} {...{ trigger, onClose }} />}
      {open === "address" && <Address {...{ trigger, onClose }} />}
      {open === "delete" && (
        <Confirm
          title={t("triggers.deleteTitle", { name })}
          hint={t("triggers.deleteHint")}
          submit={t("triggers.delete")}
          action={() => api.DELETE("/api/triggers/{trigger_id}", { params: its(trigger) })}
          onClose={onClose}
        />
      )}
    </>
  );
}
