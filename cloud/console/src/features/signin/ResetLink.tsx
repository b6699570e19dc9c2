import { t } from "i18next";
import { KeyRound } from "lucide-react";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { Button } from "@/ui/Button";
import { CopyField } from "@/ui/Copy";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { MenuItem } from "@/ui/Menu";

type Person = Pick<Schema<"PersonOut">, "id" | "name" | "role" | "disabled">;

export function ResetLinkItem({ person, onSelect }: { person: Person; onSelect: () => void }) {
  const me = useMe();
  if (person.disabled || person.id === me.id || (person.role === "platform_admin" && !me.isPlatformAdmin)) return null;
  return (
    <MenuItem icon={KeyRound} onSelect={onSelect}>
      {t("signin.link.item")}
    </MenuItem>
  );
}

export function ResetLinkDialog({ person: { id, name }, onClose }: { person: Person; onClose: () => void }) {
  const [made, setMade] = useState<Schema<"ResetLink">>();
  const make = () => data(api.POST("/api/users/{person_id}/reset-link", { params: { path: { person_id: id } } }));
  return (
    <Dialog title={t("signin.link.title", { name })} hint={t("signin.link.hint", { name })} onClose={onClose}>
      {made ? (
        <>
          <CopyField label={t("signin.link.label")} hint={t("signin.link.once")} value={made.link} />
          <Button look="primary" className="self-end" onClick={onClose}>
            {t("ui.done")}
          </Button>
        </>
      ) : (
        <Form submit={t("signin.link.make")} action={make} onDone={setMade} onCancel={onClose} />
      )}
    </Dialog>
  );
}
