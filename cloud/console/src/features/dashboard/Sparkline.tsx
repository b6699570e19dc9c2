import clsx from "clsx";

/** The last value is today's, and has the dot. */
export function Sparkline({ values, label, className }: { values: number[]; label: string; className?: string }) {
  const top = Math.max(...values);
  const points = values.map(
    (value, day) => `${3 + (day * 74) / (values.length - 1)},${21 - (value / (top || 1)) * 18}`,
  );
  const [x, y] = points.at(-1)!.split(",");
  return (
    <svg role="img" viewBox="0 0 80 24" className={clsx("h-6 w-14 shrink-0 sm:w-20", top ? className : "text-border")}>
      <title>{label}</title>
      <polygon points={`3,21 ${points.join(" ")} 77,21`} fill="currentColor" opacity={0.12} />
      <polyline points={points.join(" ")} fill="none" stroke="currentColor" strokeWidth={1.5} strokeLinejoin="round" />
      {top > 0 && <circle cx={x} cy={y} r={2.25} fill="currentColor" />}
    </svg>
  );
}
