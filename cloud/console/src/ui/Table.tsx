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

export function Table<Row>({
  rows,
  columns,
  rowKey,
}: {
  rows: Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => Key;
}) {
  return (
    <div className="card relative overflow-x-auto">
      <table className="w-full whitespace-nowrap">
        <thead className="bg-canvas">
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
            <tr key={rowKey(row)} className="border-t hover:bg-canvas/60">
              {columns.map(({ title, cell, kind }) => (
                <td key={title} className={clsx("px-3 py-2.5", kind && KINDS[kind])}>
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
