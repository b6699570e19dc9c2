import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  no_such_secret: (english) => `这里不能使用这个凭据，请检查它的名称和主机。（${english}）`,
  secret_exists: "已有同名的凭据。",
  secret_in_the_clear: "凭据只能通过 https 发送。",
  too_many_secrets: "凭据数量已达上限，请先移除一个。",
  value_needed: "请重新输入值：已保存的值不会发往其他主机。",
};
