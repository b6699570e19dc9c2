import { t } from "i18next";
import { AlarmClock, Plus } from "lucide-react";
import { useState } from "react";

import type { Employee } from "@/features/employees/queries";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";

import { Address } from "./Address";
import { type Trigger, useTriggers } from "./queries";
import { TriggerDialog } from "./TriggerDialog";
import { TriggerRow } from "./TriggerRow";

export function EmployeeTriggers({ employee }: { employee: Employee }) {
  const [shown, setShown] = useState<"live" | "over">("live");
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<Trigger>();
  const filters = (
    <>
      <Select
        aria-label={t("triggers.show")}
        options={(["live", "over"] as const).map((one) => [one, t(`triggers.${one}.label`)])}
        value={shown}
        onChange={({ target }) => setShown(target.value as typeof shown)}
      />
      <Button look="primary" icon={Plus} className="ms-auto" onClick={() => setAdding(true)}>
        {t("triggers.new")}
      </Button>
    </>
  );
  const empty = (
    <Empty
      icon={AlarmClock}
      title={t(`triggers.${shown}.none`)}
      hint={t(`triggers.${shown}.hint`, { name: employee.name })}
    />
  );
  return (
    <>
      <List of={useTriggers(employee, shown === "live")} filters={filters} empty={empty}>
        {(triggers) => (
          <div className="card divide-y">
            {triggers.map((trigger) => (
              <TriggerRow key={trigger.id} employee={employee} trigger={trigger} />
            ))}
          </div>
        )}
      </List>
      {adding && <TriggerDialog employee={employee} onSaved={setAdded} onClose={() => setAdding(false)} />}
      {added?.webhook_url && <Address trigger={added} onClose={() => setAdded(undefined)} />}
    </>
  );
}
