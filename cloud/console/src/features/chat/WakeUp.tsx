import { t } from "i18next";
import { AlarmClock, BellRing, HeartPulse } from "lucide-react";

import type { Schema } from "@/api/client";
import { Time } from "@/ui/Time";

type Line = Schema<"Line">;

export const isWakeUp = ({ code }: Line) => code === "woken" || code === "woken_by_heartbeat" || code === "reminder";

/** It opens a turn that nobody typed. */
export function WakeUp({ line, quiet }: { line: Line; quiet: boolean }) {
  const { name = "", reason } = line.values;
  const reminder = line.code === "reminder";
  const Icon = reminder ? BellRing : line.code === "woken" ? AlarmClock : HeartPulse;
  return (
    <div id={`line-${line.id}`} data-line={reminder ? "reminder" : "wake-up"} className="-ms-10 not-first:mt-3.5">
      <div className="flex items-center gap-3 text-sm text-muted">
        <Icon className={reminder ? "mx-1.5 text-accent" : "mx-1.5"} />
        <span className="truncate font-medium">
          {t(reminder ? "chat.reminder" : line.code === "woken" ? "chat.woken" : "chat.heartbeat", { name })}
        </span>
        <Time at={line.created_at} className="-ms-1 shrink-0 text-xs" />
        {quiet && <span className="shrink-0 text-xs">{t("chat.nothingToReport")}</span>}
        <span className="grow border-t" />
      </div>
      {reminder ? (
        <p className="ms-10 mt-1.5 rounded-md bg-accent-soft px-3 py-2 whitespace-pre-wrap wrap-anywhere">{reason}</p>
      ) : (
        reason && !quiet && <p className="ms-10 line-clamp-3 text-sm wrap-anywhere text-muted">{reason}</p>
      )}
    </div>
  );
}
