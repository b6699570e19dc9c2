import clsx from "clsx";
import { t } from "i18next";
import { type ReactNode, useState } from "react";

import type { Schema } from "@/api/client";
import { fromServer } from "@/i18n/server";
import { count } from "@/lib/format";
import { Badge, type Tone } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";

import type { Preview } from "./Mapping";

type Row = Schema<"RowOut">;
type Outcome = Schema<"RowOutcome">;

const PAGE = 50;
const LISTED = 20;
// What needs a look comes first.
const TONES: Record<Outcome, Tone> = {
  refused: "danger",
  offboarded: "warning",
  changed: "accent",
  added: "success",
  skipped: "neutral",
  unchanged: "neutral",
};
const OUTCOMES = Object.keys(TONES) as Outcome[];

const inPart = ({ outcome, remarks }: Row) => remarks.length > 0 && outcome !== "refused" && outcome !== "skipped";

export function ImportRows({ preview, children }: { preview: Preview; children: ReactNode }) {
  const { rows, new_departments: departments } = preview;
  const [only, setOnly] = useState("all");
  const [limit, setLimit] = useState(PAGE);
  const byOutcome = OUTCOMES.map((name) => [name, rows.filter(({ outcome }) => outcome === name)] as const);
  const groups = [
    ["all", byOutcome.flatMap(([, rows]) => rows)] as const,
    ...byOutcome,
    ["inPart", rows.filter(inPart)] as const,
  ];
  const shown = groups.find(([name]) => name === only)![1];
  const names = departments.slice(0, LISTED).join(", ") + (departments.length > LISTED ? ", …" : "");
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        {groups
          .filter(([, rows]) => rows.length)
          .map(([name, rows]) => (
            <Button
              key={name}
              aria-pressed={name === only}
              className="aria-pressed:border-accent aria-pressed:bg-accent-soft"
              onClick={() => setOnly(name)}
            >
              {t(`directory.import.outcomes.${name}`)} <span className="text-muted">{count(rows.length)}</span>
            </Button>
          ))}
        <div className="ms-auto">{children}</div>
      </div>
      {departments.length > 0 && (
        <Callout>{t("directory.import.newDepartments", { number: count(departments.length), names })}</Callout>
      )}
      <ul className="divide-y rounded-md border empty:hidden">
        {shown.slice(0, limit).map((row) => (
          <Line key={row.line} row={row} />
        ))}
      </ul>
      {shown.length > limit && (
        <Button className="self-center" onClick={() => setLimit(limit + 4 * PAGE)}>
          {t("ui.more")}
        </Button>
      )}
    </>
  );
}

function Line({ row: { line, name, email, outcome, changes, remarks } }: { row: Row }) {
  return (
    <li className="grid grid-cols-[1fr_auto] items-start gap-x-4 gap-y-1 px-3 py-2.5 md:grid-cols-[2fr_3fr_6rem]">
      <div className="min-w-0">
        <p className="truncate font-medium">{name || email || "–"}</p>
        <p className="truncate text-sm text-muted">
          {[t("directory.import.row", { line }), name && email].filter(Boolean).join(" · ")}
        </p>
      </div>
      <div className="text-end md:order-last">
        <Badge tone={TONES[outcome]}>{t(`directory.import.outcomes.${outcome}`)}</Badge>
      </div>
      <div className="min-w-0 text-sm wrap-anywhere max-md:col-span-2 max-md:empty:hidden">
        {remarks.map(({ code, text, value }) => (
          <p
            key={code}
            className={clsx({ refused: "text-danger", skipped: "text-muted" }[outcome as string] ?? "text-warning")}
          >
            {fromServer(code, text, { value })}
          </p>
        ))}
        {outcome === "offboarded" && <p>{t("directory.import.leaves")}</p>}
        {changes.map(({ field, before, after }) => (
          <p key={field}>
            <span className="me-2 text-muted">{t(`directory.import.meanings.${field}`)}</span>
            {before && <del className="me-2 text-muted">{before}</del>}
            {after}
          </p>
        ))}
      </div>
    </li>
  );
}
