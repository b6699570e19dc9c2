import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  not_author: "只有作者或管理员可以删除。",
  plaza_held: "{name} 写了一条想发到广场的内容。在你发布之前，其他人看不到。",
};
