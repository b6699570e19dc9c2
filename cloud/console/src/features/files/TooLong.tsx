import { t } from "i18next";

import { count } from "@/lib/format";
import { Callout } from "@/ui/Callout";

import { useVolume } from "./volume";

const QUOTED_CHARS = 60;

/** Says where the employee's prompt stops reading a file, if it does. */
export function TooLong({ path, text }: { path: string; text: string }) {
  const { kind, prompt_files, prompt_chars } = useVolume();
  if (kind !== "workspace" || !prompt_files.includes(path.toLowerCase()) || text.length <= prompt_chars) return null;
  const left = [...text.replace(/\r\n/g, "\n").trim()].slice(prompt_chars);
  if (!left.length) return null;
  const words = {
    limit: count(prompt_chars),
    over: count(left.length),
    from: left.slice(0, QUOTED_CHARS).join("").trim(),
  };
  return (
    <Callout tone="warning">
      {t(path.toLowerCase() === "memory.md" ? "files.longMemory" : "files.tooLong", words)}
    </Callout>
  );
}
