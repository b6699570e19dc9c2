import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  editors_only: "只有编辑者或管理员可以修改知识库。",
  open_to_all: "这部分对全公司开放，不能限制或移除。如需限制，请添加受限文件夹。",
};
