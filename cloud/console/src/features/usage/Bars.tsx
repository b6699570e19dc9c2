import clsx from "clsx";
import { useState } from "react";

export interface Bar {
  label: string;
  value: number;
  /** Read out, and shown while the bar is pointed at. */
  detail: string;
}

const HEIGHT = 100;

/** The lowest round number, such as 2, 5 or 10, that is no less than this. */
function roundUp(value: number) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

export function Bars({ title, bars, format }: { title: string; bars: Bar[]; format: (value: number) => string }) {
  const [pointed, setPointed] = useState<number>();
  const top = roundUp(Math.max(...bars.map(({ value }) => value)) || 2);
  const shown = bars[pointed ?? -1];
  const move = (by: number) => setPointed(Math.max(0, Math.min(bars.length - 1, (pointed ?? bars.length) + by)));
  return (
    <figure className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-1 text-xs text-muted tabular-nums">
      <figcaption aria-live="polite" className="col-span-2 mb-1 h-5 truncate text-end text-sm text-text">
        {shown && `${shown.label} · ${shown.detail}`}
      </figcaption>
      <div aria-hidden className="-my-2 flex flex-col justify-between text-end">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <svg
        role="img"
        aria-label={title}
        tabIndex={0}
        viewBox={`0 0 ${bars.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="h-40 w-full overflow-visible"
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        onBlur={() => setPointed(undefined)}
        onKeyDown={({ key }) => (key === "ArrowLeft" ? move(-1) : key === "ArrowRight" && move(1))}
      >
        {[0, HEIGHT / 2, HEIGHT].map((y) => (
          <line key={y} x2={bars.length} y1={y} y2={y} className="stroke-border" vectorEffect="non-scaling-stroke" />
        ))}
        {bars.map(({ label, value }, at) => {
          const height = value && Math.max(1, (value / top) * HEIGHT);
          return (
            <g key={label} onPointerEnter={() => setPointed(at)}>
              <rect x={at} width={1} height={HEIGHT} className={at === pointed ? "fill-text/5" : "fill-transparent"} />
              <rect
                x={at + 0.15}
                y={HEIGHT - height}
                width={0.7}
                height={height}
                className={clsx("fill-accent", shown && at !== pointed && "opacity-60")}
              />
            </g>
          );
        })}
      </svg>
      <div aria-hidden className="col-start-2 flex justify-between">
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </div>
    </figure>
  );
}
