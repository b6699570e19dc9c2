import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";

import type { Organisation } from "./queries";

export interface Point {
  x: number;
  y: number;
}
export type Places = Map<string, Point>;

const SPACING = 110;
/** Steps times nodes. It bounds the time that the page waits for a large organisation. */
const EFFORT = 40_000;

/** Those with a relationship settle among each other, and the rest stand in rows below them. */
export function layOut({ members, relationships }: Organisation): Places {
  const related = inOrderOfAcquaintance(relationships);
  const nodes = [...related].map((id, at) => ({ id, ...onSpiral(at) }));
  const links = relationships.map(({ from, to }) => ({ source: from.id, target: to.id }));
  const steps = Math.max(20, Math.min(300, Math.round(EFFORT / (nodes.length || 1))));
  const pull = forceLink<(typeof nodes)[number], (typeof links)[number]>(links).id(({ id }) => id);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / steps))
    .force("link", pull.distance(SPACING))
    .force("charge", forceManyBody().strength(-600).theta(1.2))
    .force("room", forceCollide(SPACING / 2.4))
    .force("x", forceX().strength(0.06))
    .force("y", forceY().strength(0.08))
    .tick(steps);
  const places: Places = new Map(nodes.map(({ id, x, y }) => [id, { x, y }]));
  const alone = members.filter(({ id }) => !related.has(id));
  const columns = Math.min(alone.length, Math.ceil(Math.sqrt(members.length * 1.5)));
  const top = Math.max(0, ...nodes.map(({ y }) => y)) + SPACING;
  alone.forEach(({ id }, at) => {
    const [column, row] = [(at % columns) - (columns - 1) / 2, Math.floor(at / columns)];
    places.set(id, { x: column * SPACING, y: top + row * SPACING * 0.75 });
  });
  return places;
}

/** Depth first, so that colleagues start near each other and few steps are enough. */
function inOrderOfAcquaintance(relationships: Organisation["relationships"]) {
  const known = new Map<string, string[]>();
  const meet = (one: string, other: string) => known.get(one)?.push(other) ?? known.set(one, [other]);
  for (const { from, to } of relationships) {
    meet(from.id, to.id);
    meet(to.id, from.id);
  }
  const order = new Set<string>();
  for (const waiting = [...known.keys()].reverse(); waiting.length;) {
    const id = waiting.pop()!;
    if (!order.has(id)) waiting.push(...known.get(id)!);
    order.add(id);
  }
  return order;
}

function onSpiral(at: number): Point {
  const angle = Math.sqrt(at) * 2;
  return { x: angle * 25 * Math.cos(angle), y: angle * 25 * Math.sin(angle) };
}

/** The centre and the scale at which these points fill a frame. */
export function framing(points: Point[], width: number, height: number) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(1.2, width / (right - left + SPACING * 1.3), height / (bottom - top + SPACING * 1.6));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}
