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
};

function factsOf({ detail }: Event) {
  const facts = Object.entries(FACTS).flatMap(([name, places]) => {
    const value = detail[name];
    if (typeof value !== "string") return [];
    const key = places.map((place) => `${place}.${value}`).find((key) => exists(key));
    return key ? t(key as ParseKeys & "ui.done") : value;
  });
  for (const name of ["written", "deleted"] as const) {
    if (detail[name]) facts.push(t(`audit.${name}`, { files: Number(detail[name]) }));
  }
  return [...facts, ...(Array.isArray(detail.fields) ? [detail.fields.join(", ")] : [])].join(" · ");
}

export function EventTable({ events }: { events: Event[] }) {
  const [shown, setShown] = useState<Event>();
  const columns: Column<Event>[] = [
    {
      title: t("audit.actor"),
      cell: (event) => (
        <p className="max-w-48 truncate max-sm:text-sm max-sm:text-muted sm:font-medium">{actorOf(event)}</p>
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
      cell: (event) => <span>{event.object_id !== event.actor_id && event.object_name}</span>,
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
