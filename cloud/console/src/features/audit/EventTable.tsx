import { exists, type ParseKeys, t } from "i18next";
import { useState } from "react";

import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { actorOf, type Event, EventDialog } from "./EventDialog";

/** The details that are worth a place in the row, and where the words for their values are. */
const FACTS: Record<string, string[]> = {
  tool: [],
  model: [],
  level: [],
  status: ["chat.step", "approvals.statuses"],
  outcome: ["runs.statuses"],
  role: ["people.roles"],
  host: ["employees.hosts"],
  why: ["employees.pauses", "triggers.why"],
};

export function factsOf({ detail }: Event) {
  const facts = Object.entries(FACTS).flatMap(([name, places]) => {
    const value = detail[name];
    if (typeof value !== "string" || value === "by_hand") return [];
    const key = places.map((place) => `${place}.${value}`).find((key) => exists(key));
    return key ? t(key as ParseKeys & "ui.done") : value;
  });
  for (const name of ["written", "deleted"] as const) {
    if (detail[name]) facts.push(t(`audit.${name}`, { files: Number(detail[name]) }));
  }
  return [...facts, ...(Array.isArray(detail.fields) ? [detail.fields.join(", ")] : [])].join(" · ");
}

type Narrow = (id: string) => void;

function Name({ id, name, narrow }: { id: string | null; name: string | null; narrow?: Narrow }) {
  if (!id || !name || !narrow) return name;
  return (
    <button
      className="max-w-full truncate align-top hover:underline"
      title={t("audit.onlyThis")}
      onClick={() => narrow(id)}
    >
      {name}
    </button>
  );
}

export function EventTable({ events, onActor, onObject }: { events: Event[]; onActor?: Narrow; onObject?: Narrow }) {
  const [shown, setShown] = useState<Event>();
  const columns: Column<Event>[] = [
    {
      title: t("audit.actor"),
      cell: (event) => (
        <p className="max-w-48 truncate max-sm:text-sm max-sm:text-muted sm:font-medium">
          <Name id={event.actor_id} name={actorOf(event)} narrow={onActor} />
        </p>
      ),
    },
    {
      title: t("audit.event"),
      kind: "main",
      cell: (event) => (
        <button className="group block max-w-full truncate" onClick={() => setShown(event)}>
          <span className="group-hover:underline">{t(`audit.actions.${event.action}`)}</span>{" "}
          <span className="ms-1 text-sm text-muted">{factsOf(event)}</span>
        </button>
      ),
    },
    {
      title: t("audit.object"),
      kind: "extra",
      cell: (event) => (
        <span>
          {!event.object_name && event.agent_name !== event.actor_name && event.agent_name}
          {event.object_id !== event.actor_id && (
            <Name id={event.object_id} name={event.object_name} narrow={onObject} />
          )}
        </span>
      ),
    },
    { title: t("ui.time"), kind: "number", cell: ({ at }) => <Time at={at} className="text-muted" /> },
  ];
  return (
    <>
      <Table stacked rows={events} columns={columns} rowKey={byId} />
      {shown && <EventDialog event={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
