import { usePreferences } from "@/lib/preferences";

/** The server writes its errors and notices in English, each with a code. A function keeps their particulars. */
export type Codes = Record<string, string | ((english: string) => string)>;

const files = import.meta.glob<Codes>(["./codes.ts", "../features/*/codes.ts"], { eager: true, import: "codes" });
const CHINESE = Object.assign({}, ...Object.values(files)) as Codes;

export function fromServer(code: string | null | undefined, english: string) {
  const chinese = usePreferences.getState().language === "zh-CN" && CHINESE[code ?? ""];
  return typeof chinese === "function" ? chinese(english) : chinese || english;
}
