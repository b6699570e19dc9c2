import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  cannot_chat: "向量模型不能对话，所以不能设为默认。",
  key_needed: "请重新输入密钥：已保存的密钥不会发往新地址。",
  one_embedding_model: "一家公司只能有一个向量模型。请先移除现有的。",
  other_vectors: "不同模型的向量不能混用。请移除这个模型，再添加新的。",
};
