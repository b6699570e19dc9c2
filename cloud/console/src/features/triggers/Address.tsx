import { t } from "i18next";
import { RefreshCw } from "lucide-react";
import { useState } from "react";

import { api, data } from "@/api/client";
import { Button } from "@/ui/Button";
import { CopyField } from "@/ui/Copy";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";

import { its, type Trigger } from "./queries";

export function Address({ trigger, onClose }: { trigger: Trigger; onClose: () => void }) {
  const [url, setUrl] = useState(trigger.webhook_url ?? "");
  const [replacing, setReplacing] = useState(false);
  const replace = () => data(api.POST("/api/triggers/{trigger_id}/address", { params: its(trigger) }));
  return (
    <Dialog title={trigger.name} hint={t("triggers.addressHint")} onClose={onClose}>
      <CopyField label={t("triggers.address")} hint={trigger.signed ? t("triggers.signed") : undefined} value={url} />
      {replacing ? (
        <Form
          danger
          submit={t("triggers.replace")}
          action={replace}
          onCancel={() => setReplacing(false)}
          onDone={(replaced) => (setUrl(replaced.webhook_url ?? ""), setReplacing(false))}
        >
          <p className="text-sm">{t("triggers.replaceHint")}</p>
        </Form>
      ) : (
        <div className="flex justify-between gap-2">
          <Button icon={RefreshCw} onClick={() => setReplacing(true)}>
            {t("triggers.replace")}
          </Button>
          <Button look="primary" onClick={onClose}>
            {t("triggers.done")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
