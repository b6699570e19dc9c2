import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  focus_item_gone: "这个事项刚刚已被修改或删除。",
  focus_unreadable: "focus.md 必须是不超过 1 MB 的 UTF-8 文本。请先按此保存。",
  heartbeat_failing: "{name} 的心跳连续失败了 {count} 次，已暂停。请查看原因后恢复。",
  heartbeat_too_often: (english) => `公司规定心跳间隔至少为 ${/\d+/.exec(english)?.[0]} 分钟。`,
};
