import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  email_reused: "这个邮箱属于另一个编号的成员。",
  email_unverified: "已有账号使用这个邮箱，而登录服务尚未验证它。",
  has_left: "这位成员正在办理离职或已经离职，请选择其他人。",
  last_admin: "这是最后一位管理员。请先把该角色授予其他人。",
  manager_cycle: "不能把本人或其下级设为直属上级。",
  needs_successor: "{name} 已离职。其名下的事项已暂停，请指定接任人。",
  platform_account: "平台管理员的账号不会按邮箱自动关联。",
  succeeded: "{name} 已离职。其员工、触发器和待办事项已移交给你。",
};
