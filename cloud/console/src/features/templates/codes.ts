import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  archive_damaged: (english) => `压缩包里的 employee.json 无法使用。（${english}）`,
  archive_too_large: "导出文件最多包含 10,000 个文件、150 MB，其中指令和记忆不超过 50 MB。请导出时不带“其他文件”。",
  archive_too_new: "这位员工由更新版本的 Staffroom 导出，请先升级这台服务器。",
  no_workspace: "外部智能体自己保管文件。请选择云端或电脑。",
  not_an_employee: "这个压缩包里没有 employee.json，不是导出的员工。",
};
