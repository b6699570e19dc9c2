import { texts } from "@/i18n/texts";

export const notices = texts({
  hint: ["What Staffroom has to tell you, outside any chat.", "Staffroom 在对话之外要告诉你的事。"],
  unread: ["Unread", "未读"],
  bell: ["Notices, {{n}} unread", "通知，{{n}} 条未读"],
  markAll: ["Mark all as read", "全部标为已读"],
  emptyTitle: ["Nothing to tell you", "暂时没有通知"],
  emptyHint: [
    "You hear here when a budget runs low, a schedule keeps failing, or someone mentions you.",
    "预算即将用完、定时任务反复失败或有人提到你时，会在这里通知你。",
  ],
});
