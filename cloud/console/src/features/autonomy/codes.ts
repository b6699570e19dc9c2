import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  digest: "每日摘要：你的员工有 {count} 项新操作。",
  no_such_tool: "没有这个工具。（{english}）",
  paused_by_admin: "这位员工是管理员暂停的，只有管理员可以恢复。",
  paused_expired: "这位员工已到期。延期后它就会恢复工作。",
  paused_owner_left: "这位员工的负责人已离职，请先为它指定新的负责人。",
  request_lapsed: "{name} 的一项请求七天内无人答复，因此没有执行。",
};
