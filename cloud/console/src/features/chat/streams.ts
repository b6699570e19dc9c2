import { create } from "zustand";

import type { Schema } from "@/api/client";

export interface Stream {
  runId: string;
  text: string;
  /** Where the next piece belongs. The server counts code points. */
  end: number;
  /** False if its start was missed, over a reload or a lost connection. The stored reply will be whole. */
  whole: boolean;
}

/** The reply being written in each conversation. */
export const useStreams = create<Record<string, Stream>>(() => ({}));

const heard: Record<string, Stream> = {};
let pause: number | undefined;

export function addText({ conversation_id, run_id, offset, text }: Schema<"TextStreamed">) {
  const before = heard[conversation_id];
  const follows = before?.runId === run_id && before.end === offset;
  const start = follows ? before : { text: "", whole: offset === 0 };
  const stream = { runId: run_id, text: start.text + text, end: offset + [...text].length, whole: start.whole };
  heard[conversation_id] = stream;
  if (pause === undefined) show();
}

/** The first word shows at once. Each showing parses the whole reply, so a longer one is shown less often. */
function show() {
  const shown = useStreams.getState();
  const lengths = Object.entries(heard).flatMap(([id, stream]) => (stream === shown[id] ? [] : stream.text.length));
  pause = lengths.length ? setTimeout(show, 30 + Math.max(...lengths) / 50) : undefined;
  if (lengths.length) useStreams.setState(heard);
}

/** The stored reply takes the stream's place in one render, so the text neither blinks nor shows twice. */
export function isStillLive(stream: Stream, lines: Schema<"Line">[], runs: Schema<"RunOut">[]) {
  if (!runs.some((run) => run.id === stream.runId && !run.ended_at)) return false;
  const stored = lines.findLast((line) => line.role === "assistant" && line.run_id === stream.runId)?.text ?? "";
  return !stored.includes(stream.text.trim());
}
