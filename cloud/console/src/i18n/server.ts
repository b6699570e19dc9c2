import { t } from "i18next";

import { usePreferences } from "@/lib/preferences";

import shared from "../../../../shared/staffroom_shared/zh.json";

/** The server writes its errors and notices in English, each with a code. A function keeps their particulars. */
export type Codes = Record<string, string | ((english: string) => string)>;

const files = import.meta.glob<Codes>(["./codes.ts", "../features/*/codes.ts"], { eager: true, import: "codes" });
const CHINESE = Object.assign({}, shared.advice, ...Object.values(files)) as Codes;

const inChinese = () => usePreferences.getState().language === "zh-CN";

function fill(template: string, values: Record<string, unknown>) {
  const word = (value: unknown) => (typeof value === "string" ? value.slice(0, 1024) || "/" : JSON.stringify(value));
  return template.replace(/\{(\w+)\}/g, (_, name: string) => word(values[name] ?? ""));
}

export function fromServer(code: string | null | undefined, english: string, values: Record<string, string> = {}) {
  const chinese = inChinese() && CHINESE[code ?? ""];
  return typeof chinese === "function" ? chinese(english) : chinese ? fill(chinese, { english, ...values }) : english;
}

/** A tool call in the reader's language. One of an MCP server, or one that is malformed, keeps the server's words. */
export function describeCall(tool: string, values: Record<string, unknown>, english: string) {
  if (tool === "list_files" && values.path === "") return t("chat.listWorkspace");
  const known = inChinese() && english !== tool && Object.hasOwn(shared.actions, tool);
  return known ? fill(shared.actions[tool as keyof typeof shared.actions], values) : english;
}
