import { t } from "i18next";
import { ChevronRight } from "lucide-react";
import { useState } from "react";

import { api, data } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { useModels } from "@/features/models/queries";
import { Dialog } from "@/ui/Dialog";
import { Choice, SelectField, TextArea, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

import { change, configOf, type Kind, type Trigger } from "./queries";
import { Preview, startingConfig, When } from "./When";
import { ICONS } from "./words";

interface Props {
  employee: Employee;
  /** Left out, a new one is made. */
  trigger?: Trigger;
  onSaved?: (trigger: Trigger) => void;
  onClose: () => void;
}

const TIMERS: Kind[] = ["cron", "once", "interval"];
const GRACES = [15, 60, 360, 1440];

export function TriggerDialog({ employee, trigger, onSaved, onClose }: Props) {
  const [type, setType] = useState(trigger?.type ?? "cron");
  const [config, setConfig] = useState(trigger ? configOf(trigger) : startingConfig(type, employee));
  const [remind, setRemind] = useState(trigger?.remind ?? false);

  function save(value: Values) {
    const missed = value("missed");
    const settings = {
      name: value("name"),
      reason: value("reason"),
      config,
      remind,
      fresh: value("fresh") !== "",
      model_id: value("model_id") || null,
      if_missed: missed === "skip" ? ("skip" as const) : ("run_once" as const),
      grace_minutes: Number(missed) || null,
    };
    if (trigger) return change(trigger, settings);
    const body = { ...settings, type, shared: value("shared") !== "" };
    return data(api.POST("/api/agents/{agent_id}/triggers", { params: at(employee), body }));
  }

  function choose(kind: Kind) {
    setType(kind);
    setConfig(startingConfig(kind, employee));
  }

  return (
    <Dialog wide title={t(trigger ? "triggers.editTitle" : "triggers.new")} onClose={onClose}>
      <Form
        action={save}
        submit={t(trigger ? "triggers.save" : "triggers.create")}
        onCancel={onClose}
        onDone={(saved) => (onClose(), onSaved?.(saved))}
      >
        <TextField name="name" label={t("triggers.name")} maxLength={200} defaultValue={trigger?.name} />
        {!trigger && <Kinds chosen={type} onChoose={choose} />}
        <When type={type} config={config} onChange={setConfig} signed={trigger?.signed} />
        {TIMERS.includes(type) && <Preview key={type} {...{ employee, type, config }} />}
        <TextArea
          name="reason"
          label={t(remind ? "triggers.reminderText" : "triggers.reason", { name: employee.name })}
          hint={!remind && t("triggers.reasonHint")}
          maxLength={4000}
          defaultValue={trigger?.reason}
        />
        <Choice
          type="checkbox"
          label={t("triggers.remind")}
          hint={t("triggers.remindHint")}
          checked={remind}
          onChange={({ target }) => setRemind(target.checked)}
        />
        <More {...{ employee, trigger, type, remind }} />
      </Form>
    </Dialog>
  );
}

function Kinds({ chosen, onChoose }: { chosen: Kind; onChoose: (kind: Kind) => void }) {
  return (
    <div role="radiogroup" aria-label={t("triggers.kind")} className="grid grid-cols-3 gap-2 sm:grid-cols-6">
      {Object.entries(ICONS).map(([kind, Icon]) => (
        <label
          key={kind}
          title={t(`triggers.kinds.${kind as Kind}.hint`)}
          className="relative flex flex-col items-center gap-1 rounded-md border px-1 py-2.5 text-center text-sm font-medium outline-accent hover:bg-canvas has-checked:border-accent has-checked:bg-accent-soft/50 has-checked:text-accent has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name="kind"
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={kind === chosen}
            onChange={() => onChoose(kind as Kind)}
          />
          <Icon />
          {t(`triggers.kinds.${kind as Kind}.label`)}
        </label>
      ))}
    </div>
  );
}

function More({ employee, trigger, type, remind }: Omit<Props, "onClose"> & { type: Kind; remind: boolean }) {
  const models = useModels().data ?? [];
  const [model, setModel] = useState(trigger?.model_id ?? "");
  const graces = [...new Set([...GRACES, trigger?.grace_minutes ?? 15])];
  return (
    <details className="group">
      <summary className="flex w-fit items-center gap-1 rounded-md text-sm font-medium text-muted hover:text-text">
        <ChevronRight className="size-3.5 transition-transform group-open:rotate-90" />
        {t("triggers.more")}
      </summary>
      <div className="mt-3 grid gap-4 sm:grid-cols-2">
        {TIMERS.includes(type) && (
          <SelectField
            name="missed"
            label={t("triggers.ifMissed")}
            defaultValue={trigger?.if_missed === "skip" ? "skip" : (trigger?.grace_minutes ?? "")}
            options={[
              ["", t("triggers.runOnce")],
              ...graces.map((minutes) => [`${minutes}`, t("triggers.runWithin", { minutes })] as const),
              ["skip", t("triggers.skip")],
            ]}
          />
        )}
        {!remind && employee.host !== "external" && (
          <SelectField
            name="model_id"
            label={t("triggers.model")}
            value={model}
            onChange={({ target }) => setModel(target.value)}
            options={[["", t("triggers.usualModel")], ...models.map(({ id, name }) => [id, name] as const)]}
          />
        )}
        <div className="flex flex-col gap-2 sm:col-span-2">
          <Choice
            type="checkbox"
            name="fresh"
            label={t("triggers.fresh")}
            hint={t("triggers.freshHint")}
            defaultChecked={trigger?.fresh}
          />
          {!trigger && !remind && employee.can_manage && (
            <Choice type="checkbox" name="shared" label={t("triggers.share")} hint={t("triggers.shareHint")} />
          )}
        </div>
      </div>
    </details>
  );
}
