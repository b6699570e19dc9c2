import { t } from "i18next";
import { useState } from "react";

import type { Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { InspectDialog } from "@/features/inspections/InspectDialog";
import { exactMoment } from "@/lib/format";
import { Button, ButtonLink } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";

export type Event = Schema<"AuditOut">;

export const actorOf = (event: Event) => event.actor_name ?? t("audit.system");

/** The event exactly as it is stored, and where it leads. */
export function EventDialog({ event, onClose }: { event: Event; onClose: () => void }) {
  const me = useMe();
  const [inspecting, setInspecting] = useState(false);
  const mirrorId =
    ["mirror.added", "mirror.synced"].includes(event.action) && event.actor_id !== me.id && event.object_id;
  if (inspecting && mirrorId) return <InspectDialog objectId={mirrorId} person={actorOf(event)} onClose={onClose} />;
  return (
    <Dialog
      title={t(`audit.actions.${event.action}`)}
      hint={`${actorOf(event)} · ${exactMoment(event.at)}`}
      onClose={onClose}
    >
      <pre className="code">{JSON.stringify(event, null, 2)}</pre>
      <div className="flex flex-wrap justify-end gap-2 empty:hidden">
        {event.run_id && <ButtonLink to={`/runs/${event.run_id}`}>{t("runs.replay.open")}</ButtonLink>}
        {me.isAdmin && event.object_id && (
          <ButtonLink to={`/audit?object=${event.object_id}`} onClick={onClose}>
            {t("audit.sameObject")}
          </ButtonLink>
        )}
        {me.isAdmin && event.run_id && (
          <ButtonLink to={`/audit?run=${event.run_id}`} onClick={onClose}>
            {t("audit.wholeRun")}
          </ButtonLink>
        )}
        {me.isAdmin && mirrorId && <Button onClick={() => setInspecting(true)}>{t("inspections.open")}</Button>}
      </div>
    </Dialog>
  );
}
