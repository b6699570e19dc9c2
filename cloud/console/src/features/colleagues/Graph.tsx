import { t } from "i18next";
import { Maximize, Minus, Plus } from "lucide-react";
import { type PointerEvent, useLayoutEffect, useMemo, useRef, useState } from "react";

import { IconButton } from "@/ui/Button";

import { Drawing } from "./Drawing";
import { framing, layOut, type Point } from "./layout";
import { isNamed, type Member, type Organisation } from "./queries";
import type { Ends } from "./RelationshipDialog";

const LEGIBLE_SCALE = 0.45;
const CLICK_PIXELS = 5;

interface Props {
  organisation: Organisation;
  chosen?: Member;
  search: string;
  onChoose: (id: string | null) => void;
  onConnect: (ends: Ends) => void;
}

type View = ReturnType<typeof framing>;

/** From an employee that the viewer manages it draws a line. From anywhere else it pans. */
interface Drag {
  start: Point;
  now: Point;
  view: View;
  from?: Member;
}

export function Graph({ organisation, chosen, search, onChoose, onConnect }: Props) {
  const [frame, { width, height }] = useFrame();
  const places = useMemo(() => layOut(organisation), [organisation]);
  const lit = useMemo(() => highlighted(organisation, chosen, search), [organisation, chosen, search]);
  // Where everything can be read at once, a choice moves nothing.
  const fitted = useMemo(() => {
    const whole = framing([...places.values()], width, height);
    const part = [...(lit ?? [])].map((id) => places.get(id)!);
    return whole.scale < LEGIBLE_SCALE && part.length ? framing(part, width, height) : whole;
  }, [places, lit, width, height]);
  const [moved, setMoved] = useState<{ since: View; view: View }>();
  const view = moved?.since === fitted ? moved.view : fitted;
  const move = (view: View) => setMoved({ since: fitted, view });
  const [drag, setDrag] = useState<Drag>();

  function offset({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = frame.current!.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function zoom(factor: number, about: Point = { x: 0, y: 0 }) {
    const scale = Math.min(3, Math.max(0.02, view.scale * factor));
    const shift = 1 / view.scale - 1 / scale;
    move({ scale, x: view.x + about.x * shift, y: view.y + about.y * shift });
  }

  function under({ clientX, clientY }: PointerEvent) {
    const marks = document.elementFromPoint(clientX, clientY)?.closest("g")?.dataset;
    return {
      member: organisation.members.find(({ id }) => id === marks?.member),
      relationship: organisation.relationships.find(({ id }) => id === marks?.relationship),
    };
  }

  function press(event: PointerEvent) {
    if (event.button) return;
    const [{ member }, start] = [under(event), offset(event)];
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ start, now: start, view, from: member?.can_manage ? member : undefined });
  }

  function pull(event: PointerEvent) {
    if (!drag) return;
    const [now, { x, y, scale }] = [offset(event), drag.view];
    if (drag.from) setDrag({ ...drag, now });
    else move({ scale, x: x - (now.x - drag.start.x) / scale, y: y - (now.y - drag.start.y) / scale });
  }

  function release(event: PointerEvent) {
    setDrag(undefined);
    if (!drag) return;
    const [{ member, relationship }, now] = [under(event), offset(event)];
    if (Math.hypot(now.x - drag.start.x, now.y - drag.start.y) > CLICK_PIXELS) {
      if (drag.from && member && member.id !== drag.from.id) onConnect({ from: drag.from, to: member });
    } else if (relationship?.from.can_manage) onConnect(relationship);
    else onChoose(member?.id ?? null);
  }

  return (
    <>
      <svg
        ref={frame}
        role="img"
        aria-label={t("colleagues.graph")}
        className="size-full! cursor-grab touch-pan-y select-none md:touch-none"
        onPointerDown={press}
        onPointerMove={pull}
        onPointerUp={release}
        onPointerCancel={() => setDrag(undefined)}
        onWheel={(event) => zoom(Math.exp(-event.deltaY / 500), offset(event))}
      >
        <marker id="arrow" viewBox="0 0 10 10" refX={7} refY={5} markerWidth={6} markerHeight={6} orient="auto">
          <path d="M0 0L10 5L0 10z" className="fill-muted" />
        </marker>
        {width > 0 && (
          <g transform={`translate(${width / 2} ${height / 2})`}>
            {drag?.from && (
              <path
                d={`M${drag.start.x} ${drag.start.y}L${drag.now.x} ${drag.now.y}`}
                strokeDasharray="4 4"
                className="pointer-events-none stroke-accent stroke-2"
              />
            )}
            <g transform={`scale(${view.scale}) translate(${-view.x} ${-view.y})`}>
              <Drawing {...{ organisation, places, lit }} named={view.scale >= LEGIBLE_SCALE} />
            </g>
          </g>
        )}
      </svg>
      {organisation.members.some((member) => member.can_manage) && (
        <p className="pointer-events-none absolute start-2 bottom-2 me-2 rounded-sm bg-surface px-1 text-xs text-muted max-md:hidden">
          {t("colleagues.howTo")}
        </p>
      )}
      <div className="absolute end-2 top-2 flex rounded-md border bg-surface">
        <IconButton icon={Plus} label={t("colleagues.zoomIn")} onClick={() => zoom(1.5)} />
        <IconButton icon={Minus} label={t("colleagues.zoomOut")} onClick={() => zoom(1 / 1.5)} />
        <IconButton icon={Maximize} label={t("colleagues.fit")} onClick={() => setMoved(undefined)} />
      </div>
    </>
  );
}

function highlighted({ members, relationships }: Organisation, chosen: Member | undefined, search: string) {
  if (chosen) {
    const own = relationships.map(({ from, to }) => [from.id, to.id]).filter((ends) => ends.includes(chosen.id));
    return new Set([chosen.id, ...own.flat()]);
  }
  return search.trim() ? new Set(members.filter((member) => isNamed(member, search)).map(({ id }) => id)) : undefined;
}

function useFrame() {
  const frame = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(frame.current!.parentElement!);
    return () => observer.disconnect();
  }, []);
  return [frame, size] as const;
}
