import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { count, series } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { toast } from "@/ui/toasts";

import { PersonField } from "./PersonField";
import { at, type Person, usePerson } from "./queries";

type Holdings = Schema<"HoldingsOut">;
type Fact = [label: string, value: string | number];

const OPEN_ITEMS = ["triggers", "approvals", "reports", "relationships", "assignments"] as const;

export function OffboardDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const person = usePerson(id).data;
  const holdings = useQuery({
    queryKey: ["people", "holdings", id],
    queryFn: () => data(api.GET("/api/users/{person_id}/holdings", { params: at({ id }) })),
    gcTime: 0,
  });
  const title = t(person?.disabled ? "people.leaving.nameTitle" : "people.leaving.title", { name: person?.name ?? "" });
  return (
    <Dialog title={title} hint={t("people.leaving.hint")} onClose={onClose}>
      <Loaded query={holdings}>{(held) => person && <Leaving {...{ person, held, onClose }} />}</Loaded>
    </Dialog>
  );
}

function Leaving({ person, held, onClose }: { person: Person; held: Holdings; onClose: () => void }) {
  const [successor, setSuccessor] = useState("");
  if (held.last_admin) return <Callout tone="warning">{t("people.leaving.lastAdmin")}</Callout>;
  if (person.disabled && !held.can_pass_on) return <Callout>{t("people.leaving.nothing")}</Callout>;
  const names = (onLaptop: boolean) =>
    series(held.agents.filter(({ host }) => (host === "desktop") === onLaptop).map(({ name }) => name));
  const ending: Fact[] = [
    [t("people.leaving.access"), person.email],
    [t("people.leaving.credentials"), held.credentials],
    [t("people.leaving.runs"), held.runs],
    [t("people.leaving.privateTriggers"), held.private_triggers],
    [t("people.leaving.laptops"), names(true)],
  ];
  const passing: Fact[] = [
    [t("people.leaving.agents"), names(false)],
    ...OPEN_ITEMS.map((item): Fact => [t(`people.leaving.${item}`), held[item]]),
  ];
  const offboard = () =>
    api.POST("/api/users/{person_id}/offboarding", { params: at(person), body: { successor_id: successor || null } });
  function done() {
    toast(person.disabled ? t("people.leaving.handedOver") : t("people.leaving.done", { name: person.name }));
    onClose();
  }
  return (
    <Form
      danger={!person.disabled}
      submit={t(person.disabled ? "people.leaving.handOver" : "people.leaving.offboard")}
      action={offboard}
      onDone={done}
      onCancel={onClose}
    >
      {!person.disabled && <Facts title={t("people.leaving.ends")} facts={ending} />}
      {held.can_pass_on ? (
        <>
          <Facts title={t(successor ? "people.leaving.passes" : "people.leaving.pauses")} facts={passing} />
          <PersonField
            label={t("people.leaving.successor")}
            hint={held.assignments ? t("people.leaving.promotion") : undefined}
            nobody={t("people.leaving.later")}
            required={person.disabled}
            except={person.id}
            value={successor}
            onChange={({ target }) => setSuccessor(target.value)}
          />
        </>
      ) : (
        <p className="text-sm text-muted">{t("people.leaving.nothing")}</p>
      )}
    </Form>
  );
}

function Facts({ title, facts }: { title: string; facts: Fact[] }) {
  return (
    <section aria-label={title}>
      <h3 className="mb-1.5 text-sm font-medium">{title}</h3>
      <dl className="divide-y rounded-md border text-sm">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="flex justify-between gap-4 px-3 py-2">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="min-w-0 text-end wrap-anywhere">{typeof value === "number" ? count(value) : value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
