import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  no_sandbox: (english) => `沙箱现在无法运行代码。（${english}）`,
};
