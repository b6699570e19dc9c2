import type { Codes } from "@/i18n/server";

export const codes: Codes = { inspected: "{admin} 查阅了你的私人内容，并说明了理由。" };
