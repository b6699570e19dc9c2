import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  bad_head: "链头的格式是 v1:公司:位置:哈希，请完整粘贴。",
  foreign_head: "这是另一家公司日志的链头。",
};
