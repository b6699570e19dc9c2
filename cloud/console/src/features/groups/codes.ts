import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  agent_not_open: (english) => `有员工没有对群里的所有人开放，请让它的负责人调整。（${english}）`,
  group_full: "一个群组最多 200 位成员。",
  group_hops: "未唤醒：员工之间转交的次数太多了。请你直接问它。",
  group_not_open: "未唤醒：它已不再对 {name} 开放。",
  group_owner_only: "只有群主或群里的管理员可以这样做。",
  last_person: "你是群里的最后一个人，请直接删除群组。",
  mentioned: "{name} 在 {group} 中提到了你。",
  same_names: "有两位员工同名，无法区分 @ 的是谁。",
};
