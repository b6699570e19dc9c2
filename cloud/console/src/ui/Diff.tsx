import clsx from "clsx";

const LINES: Record<string, string> = {
  "+": "bg-success-soft text-success",
  "-": "bg-danger-soft text-danger",
  "@": "text-muted",
};

/** A unified diff. Any other text, such as a request that will be sent, is shown plain. */
export function Diff({ text, label }: { text: string; label: string }) {
  const isDiff = /^--- /m.test(text);
  const lines = text
    .replace(/^--- .*\n(\+\+\+ .*\n)?/, "")
    .replace(/\n$/, "")
    .split("\n");
  return (
    <div role="group" aria-label={label} tabIndex={0} className="code max-h-72 border p-0">
      {lines.map((line, number) => (
        <div key={number} className={clsx("min-h-lh px-3 first:pt-2 last:pb-2", isDiff && LINES[line.charAt(0)])}>
          {line}
        </div>
      ))}
    </div>
  );
}
