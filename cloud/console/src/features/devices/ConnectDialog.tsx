import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { OwnerField } from "@/features/employees/fields";
import { usePerson } from "@/features/people/queries";
import { NoRoomToHire } from "@/features/usage/NoRoomToHire";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";

import { KeyDialog } from "./KeyDialog";

export function ConnectDialog({ onClose }: { onClose: () => void }) {
  const me = useMe();
  const [ownerId, setOwnerId] = useState(me.id);
  const [typed, setTyped] = useState<string>();
  const [issued, setIssued] = useState<Schema<"AgentWithKey">>();
  const owner = usePerson(ownerId).data ?? me;
  const name = typed ?? t("devices.suggestedName", { name: owner.name });
  const issue = () => data(api.POST("/api/agents", { body: { name, host: "desktop", owner_id: ownerId } }));

  if (issued) return <KeyDialog issued={issued} onClose={onClose} />;
  return (
    <Dialog title={t("devices.connect")} hint={t("devices.connectHint")} onClose={onClose}>
      <Form submit={t("devices.issue")} action={issue} onDone={setIssued} onCancel={onClose}>
        <NoRoomToHire />
        {me.isAdmin && (
          <OwnerField
            label={t("devices.whose")}
            hint={t("devices.whoseHint")}
            value={ownerId}
            onChange={(event) => setOwnerId(event.target.value)}
          />
        )}
        <TextField
          label={t("devices.employeeName")}
          maxLength={200}
          value={name}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Form>
    </Dialog>
  );
}
