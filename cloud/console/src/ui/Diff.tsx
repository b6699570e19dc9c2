import clsx from "clsx";

const LINES: Record<string, string> = {
  "+": "bg-success-soft text-success",
  "-": "bg-danger-soft text-danger",
  "@": "text-muted",
};

/** A unified diff of one file. */
export function Diff({ text, label }: { text: string; label: string }) {
  const lines = text
    .replace(/^--- .*\n(\+\+\+ .*\n)?/, "")
    .replace(/\n$/, "")
    .split("\n");
  return (
    <div role="group" aria-label={label} tabIndex={0} className="code max-h-72 border p-0">
      {lines.map((line, number) => (
        <div key={number} className={clsx("min-h-lh px-3 first:pt-2 last:pb-2", LINES[line.charAt(0)])}>
          {line}
        </div>
      ))}
    </div>
  );
}
