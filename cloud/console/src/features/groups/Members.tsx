import { t } from "i18next";
import { UserPlus, X } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useMe } from "@/api/me";
import { useEmployees } from "@/features/employees/queries";
import { usePeople } from "@/features/people/queries";
import { Who } from "@/ui/Avatar";
import { Button, IconButton } from "@/ui/Button";
import { Checklist, ticked } from "@/ui/Checklist";
import { Dialog } from "@/ui/Dialog";
import { Form, type Values } from "@/ui/Form";
import { useAction } from "@/ui/toasts";

import { at, type Group } from "./queries";

export const removeMember = (group: Group, member_id: string) =>
  api.DELETE("/api/groups/{group_id}/members/{member_id}", { params: { path: { group_id: group.id, member_id } } });

export function MemberPicker({ group }: { group?: Group }) {
  const inside = new Set([useMe().id, ...(group?.members.map(({ id }) => id) ?? [])]);
  const employees = useEmployees().data?.map(({ id, name }) => ({ id, name, about: t("groups.employee") })) ?? [];
  const people =
    usePeople().data?.flatMap(({ id, name, email, disabled }) => (disabled ? [] : { id, name, about: email })) ?? [];
  const options = [...employees, ...people].filter(({ id }) => !inside.has(id));
  return <Checklist name="member" label={t("groups.members")} hint={t("groups.membersHint")} options={options} />;
}

export function MembersDialog({ group, onClose }: { group: Group; onClose: () => void }) {
  const me = useMe();
  const [adding, setAdding] = useState(false);
  const removing = useAction((id: string) => removeMember(group, id));
  const add = (value: Values) =>
    api.POST("/api/groups/{group_id}/members", {
      params: at(group),
      body: { member_ids: ticked(value("member")) },
    });
  const back = () => setAdding(false);
  if (adding) {
    return (
      <Dialog title={t("groups.add")} hint={t("groups.addHint")} onClose={onClose}>
        <Form submit={t("groups.add")} action={add} onDone={back} onCancel={back}>
          <MemberPicker group={group} />
        </Form>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("groups.members")} onClose={onClose}>
      <ul className="flex max-h-96 flex-col gap-2 overflow-y-auto">
        {group.members.map(({ id, name, is_agent }) => (
          <li key={id} className="flex min-h-10 items-center justify-between gap-2">
            <Who
              name={name}
              employee={is_agent}
              about={is_agent ? t("groups.employee") : id === group.owner_id && t("groups.owner")}
            />
            {id !== me.id && (is_agent || me.isAdmin || me.id === group.owner_id) && (
              <IconButton icon={X} label={t("groups.remove", { name })} onClick={() => removing.mutate(id)} />
            )}
          </li>
        ))}
      </ul>
      <Button icon={UserPlus} className="self-end" onClick={() => setAdding(true)}>
        {t("groups.add")}
      </Button>
    </Dialog>
  );
}
