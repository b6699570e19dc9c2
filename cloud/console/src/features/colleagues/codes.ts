import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  ambiguous: "有多位同事符合这个名字。请写出全名。",
  hop_limit_reached: "一个请求已在员工之间传递了 {limit} 次，因此在 {name} 处停止。",
  message_from_employee: "{name} 给你发来了消息。",
  out_of_reach: "这位员工不对发起人或建立这段关系的人开放。",
  own_colleague: "员工不能是自己的同事。",
  too_many_hops: "这个请求在员工之间传递的次数已达上限。",
};
