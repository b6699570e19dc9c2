import { t } from "i18next";
import { useNavigate } from "react-router";

import { api, data } from "@/api/client";
import { Dialog } from "@/ui/Dialog";
import { TextArea } from "@/ui/Field";
import { Form } from "@/ui/Form";

export function InspectDialog({
  objectId,
  person,
  inPlace,
  onClose,
}: {
  objectId: string;
  person: string;
  /** The page that is open shows the words itself. */
  inPlace?: boolean;
  onClose: () => void;
}) {
  const navigate = useNavigate();
  return (
    <Dialog title={t("inspections.title", { person })} hint={t("inspections.hint", { person })} onClose={onClose}>
      <Form
        submit={t("inspections.submit")}
        action={(value) =>
          data(api.POST("/api/inspections", { body: { object_id: objectId, reason: value("reason") } }))
        }
        onDone={({ kind, object_id }) =>
          inPlace ? onClose() : void navigate(`/${kind === "mirror" ? "files" : "runs/conversation"}/${object_id}`)
        }
        onCancel={onClose}
      >
        <TextArea name="reason" label={t("approvals.reason")} maxLength={4000} />
      </Form>
    </Dialog>
  );
}
