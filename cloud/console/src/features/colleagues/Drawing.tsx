import clsx from "clsx";
import { memo } from "react";

import type { Places, Point } from "./layout";
import type { Member, Organisation } from "./queries";

const RADIUS = 18;
const NAME_CHARS = 16;
/** `opacity` would have the browser composite each of thousands of groups by itself. */
const DIM = "[fill-opacity:0.25] [stroke-opacity:0.2]";

interface Props {
  organisation: Organisation;
  places: Places;
  /** The others are dimmed. */
  lit?: Set<string>;
  /** From afar, names could not be read and would only cost time. */
  named: boolean;
}

/** It has no handlers and does not know the view, so panning and dragging draw none of it again. */
export const Drawing = memo(function Drawing({ organisation: { members, relationships }, places, lit, named }: Props) {
  const dimmed = (...ends: Member[]) => lit && !ends.every(({ id }) => lit.has(id));
  return (
    <>
      {relationships.map(({ id, from, to, kind }) => {
        const path = arc(places.get(from.id)!, places.get(to.id)!);
        return (
          <g key={id} data-relationship={id} className={clsx("group fill-none", dimmed(from, to) && DIM)}>
            <path
              d={path}
              markerEnd={named && !dimmed(from, to) ? "url(#arrow)" : undefined}
              className="stroke-muted stroke-[1.5] group-hover:stroke-accent"
            />
            {named && (
              <path
                d={path}
                pointerEvents="stroke"
                className={clsx("stroke-[14]", from.can_manage && "cursor-pointer")}
              >
                <title>{kind}</title>
              </path>
            )}
          </g>
        );
      })}
      {members.map((member) => {
        const { x, y } = places.get(member.id)!;
        const [letters, employee] = [[...member.name], member.type === "agent"];
        return (
          <g
            key={member.id}
            data-member={member.id}
            transform={`translate(${x} ${y})`}
            textAnchor="middle"
            className={clsx("cursor-pointer", dimmed(member) && DIM)}
          >
            <title>{member.name}</title>
            <rect
              x={-RADIUS}
              y={-RADIUS}
              width={RADIUS * 2}
              height={RADIUS * 2}
              rx={employee ? 8 : RADIUS}
              className={
                employee
                  ? clsx("stroke-accent", named ? "fill-accent-soft" : "fill-accent")
                  : "fill-border stroke-muted"
              }
            />
            {named && (
              <>
                <text y={5} className={clsx("font-semibold", employee ? "fill-accent" : "fill-text")}>
                  {letters[0]?.toUpperCase()}
                </text>
                <text y={RADIUS + 15} paintOrder="stroke" className="fill-text stroke-surface stroke-3 text-xs">
                  {letters.length > NAME_CHARS ? `${letters.slice(0, NAME_CHARS - 1).join("")}…` : member.name}
                </text>
              </>
            )}
          </g>
        );
      })}
    </>
  );
});

/** Bent, so that two who write to each other have a line each. */
function arc(from: Point, to: Point) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 2 + dy / 7, y: from.y + dy / 2 - dx / 7 };
  const short = (RADIUS + 7) / (Math.hypot(to.x - bend.x, to.y - bend.y) || 1);
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x + (bend.x - to.x) * short} ${to.y + (bend.y - to.y) * short}`;
}
