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

export function addText({ conversation_id, run_id, offset, text }: Schema<"TextStreamed">) {
  const before = useStreams.getState()[conversation_id];
  const follows = before?.runId === run_id && before.end === offset;
  const start = follows ? before : { text: "", whole: offset === 0 };
  const stream = { runId: run_id, text: start.text + text, end: offset + [...text].length, whole: start.whole };
  useStreams.setState({ [conversation_id]: stream });
}

/** The stored reply takes the stream's place in one render, so the text neither blinks nor shows twice. */
export function isStillLive(stream: Stream, lines: Schema<"Line">[], runs: Schema<"RunOut">[]) {
  if (!runs.some((run) => run.id === stream.runId && !run.ended_at)) return false;
  const stored = lines.findLast((line) => line.role === "assistant" && line.run_id === stream.runId)?.text ?? "";
  return !stored.includes(stream.text.trim());
}
