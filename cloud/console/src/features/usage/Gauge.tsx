import clsx from "clsx";
import { t } from "i18next";

import { count } from "@/lib/format";

interface Props {
  used: number;
  limit: number | null;
  format?: (value: number) => string;
}

/** How much of a limit is used. It is made of spans, so that it can be a field's hint. */
export function Gauge({ used, limit, format = count }: Props) {
  const share = limit === null ? 0 : limit ? Math.min(1, used / limit) : 1;
  return (
    <span className="block tabular-nums">
      {limit === null
        ? t("usage.used", { used: format(used) })
        : t("usage.usedOf", { used: format(used), limit: format(limit) })}
      {limit !== null && (
        <span aria-hidden className="mt-1 block h-1.5 overflow-hidden rounded-full bg-sunken">
          <span
            className={clsx("block h-full", share >= 1 ? "bg-danger" : share >= 0.8 ? "bg-warning" : "bg-accent")}
            style={{ width: `${share * 100}%` }}
          />
        </span>
      )}
    </span>
  );
}
