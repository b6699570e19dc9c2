import { t } from "i18next";
import { Pencil, UserCheck, UserX } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { Confirm, Dialog } from "@/ui/Dialog";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { useAction } from "@/ui/toasts";

import { type Role, RoleField } from "./RoleField";

type Person = Schema<"PersonOut">;

const change = ({ id }: Person, body: Schema<"PersonChange">) =>
  api.PATCH("/api/users/{person_id}", { params: { path: { person_id: id } }, body });

export function PersonActions({ person }: { person: Person }) {
  const me = useMe();
  const [doing, setDoing] = useState<"edit" | "disable">();
  const close = () => setDoing(undefined);
  const enable = useAction(() => change(person, { disabled: false }));
  return (
    <>
      <RowMenu name={person.name}>
        <MenuItem icon={Pencil} onSelect={() => setDoing("edit")}>
          {t("ui.edit")}
        </MenuItem>
        {person.disabled && (
          <MenuItem icon={UserCheck} onSelect={() => enable.mutate()}>
            {t("people.enable")}
          </MenuItem>
        )}
        {!person.disabled && person.id !== me.id && (
          <MenuItem danger icon={UserX} onSelect={() => setDoing("disable")}>
            {t("people.disable")}
          </MenuItem>
        )}
      </RowMenu>
      {doing === "edit" && <EditPerson person={person} onClose={close} />}
      {doing === "disable" && (
        <Confirm
          title={t("people.disableTitle", { name: person.name })}
          hint={t("people.disableHint")}
          submit={t("people.disable")}
          action={() => change(person, { disabled: true })}
          onClose={close}
        />
      )}
    </>
  );
}

function EditPerson({ person, onClose }: { person: Person; onClose: () => void }) {
  const me = useMe();
  const roleIsFixed = person.id === me.id || (person.role === "platform_admin" && !me.isPlatformAdmin);
  const save = (value: Values) =>
    change(person, { role: roleIsFixed ? undefined : (value("role") as Role) });
  return (
    <Dialog title={person.name} hint={person.email} onClose={onClose}>
      <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
        <RoleField role={person.role} disabled={roleIsFixed} />
      </Form>
    </Dialog>
  );
}
