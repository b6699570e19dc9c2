import { t } from "i18next";
import { ArrowRightLeft, Pencil, UserCheck, UserX } from "lucide-react";
import { useState } from "react";

import { useMe } from "@/api/me";
import { ResetLinkDialog, ResetLinkItem } from "@/features/signin/ResetLink";
import { useParameter } from "@/lib/address";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";

import { EditPerson } from "./EditPerson";
import { change, type Person } from "./queries";

export function PersonActions({ person }: { person: Person }) {
  const me = useMe();
  const [doing, setDoing] = useState<"edit" | "reset" | "reinstate">();
  const [, offboard] = useParameter("offboard");
  const close = () => setDoing(undefined);
  const withinReach = person.id !== me.id && (person.role !== "platform_admin" || me.isPlatformAdmin);
  return (
    <>
      <RowMenu name={person.name}>
        <MenuItem icon={Pencil} onSelect={() => setDoing("edit")}>
          {t("ui.edit")}
        </MenuItem>
        <ResetLinkItem person={person} onSelect={() => setDoing("reset")} />
        {withinReach && person.disabled && (
          <>
            <MenuItem icon={ArrowRightLeft} onSelect={() => offboard(person.id)}>
              {t("people.leaving.name")}
            </MenuItem>
            <MenuItem icon={UserCheck} onSelect={() => setDoing("reinstate")}>
              {t("people.reinstate")}
            </MenuItem>
          </>
        )}
        {withinReach && !person.disabled && (
          <MenuItem danger icon={UserX} onSelect={() => offboard(person.id)}>
            {t("people.leaving.offboard")}
          </MenuItem>
        )}
      </RowMenu>
      {doing === "edit" && <EditPerson person={person} onClose={close} />}
      {doing === "reset" && <ResetLinkDialog person={person} onClose={close} />}
      {doing === "reinstate" && (
        <Dialog
          title={t("people.reinstateTitle", { name: person.name })}
          hint={t("people.reinstateHint")}
          onClose={close}
        >
          <Form
            submit={t("people.reinstate")}
            action={() => change(person, { disabled: false })}
            onDone={close}
            onCancel={close}
          />
        </Dialog>
      )}
    </>
  );
}
