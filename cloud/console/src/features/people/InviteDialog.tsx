import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { moment } from "@/lib/format";
import { Button } from "@/ui/Button";
import { CopyField } from "@/ui/Copy";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";

import { type Role, RoleField } from "./RoleField";

export type Invitation = Schema<"InvitationOut">;

export const invite = (email: string, role: Role) => data(api.POST("/api/invitations", { body: { email, role } }));

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const [made, setMade] = useState<Invitation>();
  if (made) return <LinkDialog invitation={made} onClose={onClose} />;
  return (
    <Dialog title={t("people.invite")} onClose={onClose}>
      <Form
        submit={t("people.makeLink")}
        action={(value) => invite(value("email"), value("role") as Role)}
        onDone={setMade}
        onCancel={onClose}
      >
        <TextField name="email" label={t("ui.email")} inputMode="email" autoComplete="off" />
        <RoleField />
      </Form>
    </Dialog>
  );
}

export function LinkDialog({ invitation, onClose }: { invitation: Invitation; onClose: () => void }) {
  return (
    <Dialog
      title={t("people.linkTitle", { email: invitation.email })}
      hint={t("people.linkHint", { when: moment(invitation.expires_at) })}
      onClose={onClose}
    >
      <CopyField label={t("people.link")} value={invitation.link ?? ""} />
      <Button look="primary" className="self-end" onClick={onClose}>
        {t("ui.done")}
      </Button>
    </Dialog>
  );
}
