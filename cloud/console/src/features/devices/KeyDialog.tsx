import { t } from "i18next";

import type { Schema } from "@/api/client";
import { Presence } from "@/features/employees/Presence";
import { useEmployee } from "@/features/employees/queries";
import { PairingSteps } from "@/features/entry/ConnectPage";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyField } from "@/ui/Copy";
import { Dialog } from "@/ui/Dialog";

export function KeyDialog({ issued, onClose }: { issued: Schema<"AgentWithKey">; onClose: () => void }) {
  const link = issued.pairing_link;
  const server = link?.replace(/\/connect#.*/, "") ?? location.origin;
  return (
    <Dialog title={t("devices.keyTitle", { name: issued.name })} onClose={onClose}>
      <Callout tone="warning">{t("devices.shownOnce", { owner: issued.owner_name })}</Callout>
      {link && <PairingSteps />}
      {link && <CopyField label={t("entry.connect.link")} value={link} />}
      <CopyField
        label={t("devices.key")}
        hint={t(link ? "devices.keyHint" : "devices.externalHint", { server })}
        value={issued.api_key ?? ""}
      />
      <div className="flex items-center justify-between pt-1">
        <Presence employee={useEmployee(issued.id).data ?? issued} />
        <Button look="primary" onClick={onClose}>
          {t("ui.done")}
        </Button>
      </div>
    </Dialog>
  );
}
