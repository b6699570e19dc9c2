import clsx from "clsx";
import { t } from "i18next";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";

import { IconButton } from "@/ui/Button";

import { duration } from "./RunStatus";
import type { Run } from "./spending";
import { type Step, StepDetail, StepMark, titleOf } from "./StepDetail";

const MOVES: Record<string, number> = { ArrowLeft: -1, k: -1, ArrowRight: 1, j: 1 };

export function Stepper({ steps, run }: { steps: Step[]; run: Run }) {
  const [wanted, setWanted] = useState(0);
  const last = steps.length - 1;
  const at = Math.min(wanted, last);
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    function move(event: KeyboardEvent) {
      const by = MOVES[event.key];
      const isElsewhere = (event.target as Element).closest("input, textarea, select, [role=dialog], [role=menu]");
      if (!by || isElsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      setWanted((now) => Math.max(0, Math.min(last, Math.min(now, last) + by)));
    }
    addEventListener("keydown", move);
    return () => removeEventListener("keydown", move);
  }, [last]);

  useEffect(() => {
    // Only the list scrolls: on a phone it is below the step that is being read.
    const row = list.current?.children[at] as HTMLElement | undefined;
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [at]);

  return (
    <div className="grid items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <section aria-label={t("runs.replay.step")} className="card min-w-0 lg:order-last">
        <header className="flex items-center gap-1 border-b py-2 ps-4 pe-2 text-sm text-muted">
          <span className="grow tabular-nums">{t("runs.replay.position", { at: at + 1, of: steps.length })}</span>
          <span className="me-2 text-xs pointer-coarse:hidden">{t("runs.replay.keys")}</span>
          <IconButton
            icon={ChevronLeft}
            label={t("runs.replay.previous")}
            disabled={at === 0}
            onClick={() => setWanted(at - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t("runs.replay.next")}
            disabled={at === last}
            onClick={() => setWanted(at + 1)}
          />
        </header>
        <div aria-live="polite" className="flex flex-col gap-3 p-4">
          <StepDetail step={steps[at]!} run={run} />
        </div>
      </section>
      <ol ref={list} aria-label={t("runs.replay.steps")} className="card relative max-h-[65vh] overflow-y-auto p-1">
        {steps.map((step, index) => (
          <li key={index} className={clsx(step.by_worker && "ms-4 border-s ps-1")}>
            <button
              aria-current={index === at ? "step" : undefined}
              className="flex w-full items-center gap-2 rounded-md px-2 py-1.5 text-start text-sm -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft pointer-coarse:py-2.5"
              onClick={() => setWanted(index)}
            >
              <StepMark step={step} />
              <span className="grow truncate">{titleOf(step, run)}</span>
              <span className="shrink-0 text-xs text-muted tabular-nums">
                {step.seconds !== null && duration(step.seconds)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
