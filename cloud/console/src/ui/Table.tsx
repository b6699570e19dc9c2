import clsx from "clsx";
import type { Key, ReactNode } from "react";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** The main column takes the spare width. Extras are left out on a phone. Actions have no visible title. */
  kind?: "main" | "extra" | "number" | "actions";
}

const KINDS = {
  main: "w-full max-w-0",
  extra: "text-sm text-muted max-lg:hidden *:inline-block *:max-w-56 *:truncate *:align-middle",
  number: "text-end text-sm tabular-nums",
  actions: "py-0! ps-0 pe-2 text-end",
};

// On a phone, a row of many columns becomes its main cell over a line of the others.
const STACKED = {
  row: "max-sm:relative max-sm:flex max-sm:flex-wrap max-sm:items-center max-sm:gap-x-3 max-sm:gap-y-1.5 max-sm:p-3 max-sm:first:border-t-0 max-sm:*:p-0",
  main: "max-sm:order-first max-sm:max-w-full max-sm:pe-10!",
  extra: "",
  number: "",
  actions: "max-sm:absolute max-sm:end-1.5 max-sm:top-3",
};

interface Props<Row> {
  rows: Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => Key;
  stacked?: boolean;
}

export function Table<Row>({ rows, columns, rowKey, stacked }: Props<Row>) {
  return (
    <div className="card relative overflow-x-auto">
      <table className={clsx("w-full whitespace-nowrap", stacked && "max-sm:table-fixed")}>
        <thead className={clsx("bg-canvas", stacked && "max-sm:hidden")}>
          <tr>
            {columns.map(({ title, kind }) => (
              <th
                key={title}
                scope="col"
                className={clsx(
                  "px-3 py-2 text-xs font-medium text-muted",
                  kind === "number" ? "text-end" : "text-start",
                  kind === "extra" && "max-lg:hidden",
                )}
              >
                <span className={clsx(kind === "actions" && "sr-only")}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)} className={clsx("border-t hover:bg-canvas/60", stacked && STACKED.row)}>
              {columns.map(({ title, cell, kind }) => (
                <td key={title} className={clsx("px-3 py-2.5", kind && [KINDS[kind], stacked && STACKED[kind]])}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const byId = (row: { id: Key }) => row.id;
