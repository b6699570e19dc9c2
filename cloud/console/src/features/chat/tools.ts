import { t } from "i18next";

import { chat } from "./text";

const isKnown = (tool: string): tool is keyof typeof chat.tools => Object.hasOwn(chat.tools, tool);

/** A tool call in the reader's language, or in the server's words if the console does not know the tool. */
export function describeCall(tool: string, { pattern, path }: Record<string, unknown>, summary: string) {
  const subject = pattern ?? path;
  if (!isKnown(tool) || typeof subject !== "string") return summary;
  return t(`chat.tools.${tool}`, { subject: subject || t("chat.workspace") });
}
