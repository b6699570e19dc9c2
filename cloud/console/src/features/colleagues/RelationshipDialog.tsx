import { t } from "i18next";
import { Trash2 } from "lucide-react";
import { useId, useState } from "react";

import { api } from "@/api/client";
import { Button } from "@/ui/Button";
import { Confirm, Dialog } from "@/ui/Dialog";
import { Choice, SelectField, TextArea, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

import type { Member, Organisation, Relationship } from "./queries";

const KINDS = ["colleague", "manager", "assistant", "specialist", "reviewer"] as const;

/** The two ends, as far as they are known when the dialog opens. */
export interface Ends {
  from?: Member;
  to?: Member;
}

interface Props {
  organisation: Organisation;
  ends: Ends;
  onClose: () => void;
}

/** Adds a relationship, or changes the one that the two already have. */
export function RelationshipDialog({ organisation: { members, relationships }, ends, onClose }: Props) {
  const [{ from, to }, setEnds] = useState(ends);
  const [removing, setRemoving] = useState(false);
  const kinds = useId();
  const between = (one?: Member, other?: Member) =>
    relationships.find((each) => each.from.id === one?.id && each.to.id === other?.id);
  const existing = between(from, to);
  const [editing] = useState(!!existing);
  const names = { from: from?.name ?? "", to: to?.name ?? "" };

  async function save(value: Values) {
    const [one, other] = [from!.id, to!.id];
    const about = { kind: value("kind"), description: value("description") };
    await api.POST("/api/relationships", { body: { agent_id: one, participant_id: other, ...about } });
    if (!value("both")) return;
    const back = { kind: t("colleagues.kinds.colleague"), description: "" };
    await api.POST("/api/relationships", { body: { agent_id: other, participant_id: one, ...back } });
  }

  if (removing && existing) return <Removal relationship={existing} onClose={onClose} />;
  return (
    <Dialog title={editing ? t("colleagues.edit", names) : t("colleagues.add")} onClose={onClose}>
      <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
        {!editing && (
          <>
            <Picker
              label={t("colleagues.from")}
              among={members.filter((member) => member.can_manage)}
              value={from}
              onChange={(from) => setEnds({ from, to: to?.id === from?.id ? undefined : to })}
            />
            <Picker
              label={t("colleagues.to")}
              among={members.filter((member) => member.id !== from?.id)}
              value={to}
              onChange={(to) => setEnds({ from, to })}
            />
          </>
        )}
        <div key={existing?.id} className="contents">
          <TextField
            name="kind"
            label={t("colleagues.kind")}
            hint={t("colleagues.kindHint")}
            list={kinds}
            maxLength={200}
            autoComplete="off"
            defaultValue={existing?.kind ?? t("colleagues.kinds.colleague")}
          />
          <TextArea
            name="description"
            label={t("colleagues.description")}
            hint={t("colleagues.descriptionHint")}
            maxLength={300}
            defaultValue={existing?.description}
            optional
          />
        </div>
        <datalist id={kinds}>
          {KINDS.map((kind) => (
            <option key={kind} value={t(`colleagues.kinds.${kind}`)} />
          ))}
        </datalist>
        {from && to?.can_manage && !between(to, from) && (
          <Choice
            type="checkbox"
            name="both"
            label={t("colleagues.bothWays", names)}
            hint={t("colleagues.bothWaysHint")}
          />
        )}
        {editing && (
          <Button look="quiet" icon={Trash2} className="-ms-3 self-start" onClick={() => setRemoving(true)}>
            {t("colleagues.remove")}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}

function Picker(props: { label: string; among: Member[]; value?: Member; onChange: (member?: Member) => void }) {
  const option = ({ id, name, type }: Member) =>
    [id, type === "person" ? t("colleagues.person", { name }) : name] as const;
  return (
    <SelectField
      required
      label={props.label}
      options={[["", t("colleagues.choose")], ...props.among.map(option)]}
      value={props.value?.id ?? ""}
      onChange={(event) => props.onChange(props.among.find(({ id }) => id === event.target.value))}
    />
  );
}

export function Removal({ relationship, onClose }: { relationship: Relationship; onClose: () => void }) {
  const params = { path: { relationship_id: relationship.id } };
  return (
    <Confirm
      title={t("colleagues.removeTitle", { from: relationship.from.name, to: relationship.to.name })}
      hint={t("colleagues.removeHint")}
      submit={t("colleagues.remove")}
      action={() => api.DELETE("/api/relationships/{relationship_id}", { params })}
      onClose={onClose}
    />
  );
}
