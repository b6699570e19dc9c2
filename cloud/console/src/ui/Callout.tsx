import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { type Tone, TONES } from "./Badge";

const ICONS = { neutral: Info, accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export function Callout({
  tone = "neutral",
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("flex items-center gap-3 rounded-md px-3 py-2 text-sm", TONES[tone])}
    >
      <div className="flex min-w-0 grow gap-2">
        <Icon className="mt-px" />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action && <div className="shrink-0 text-text">{action}</div>}
    </div>
  );
}
