import clsx from "clsx";

/** A tool call's arguments. Text is shown as it is, so that code and a file's content can be read. */
export function Arguments({ values, className }: { values: Record<string, unknown>; className?: string }) {
  const shown = Object.entries(values).filter(([, value]) => value !== null && value !== "");
  if (!shown.length) return null;
  return (
    <dl className={clsx("code grid max-h-72 grid-cols-[auto_1fr] gap-x-4 gap-y-1", className)}>
      {shown.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="max-w-40 text-muted">{name}</dt>
          <dd className="text-text">{typeof value === "string" ? value : JSON.stringify(value, null, 2)}</dd>
        </div>
      ))}
    </dl>
  );
}
