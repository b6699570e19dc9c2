import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  cannot_chat: "向量模型不能对话，所以不能设为默认。",
  context_full: "内容超出了模型的上下文。请少发一些，或放进文件里。",
  key_needed: "请重新输入密钥：已保存的密钥不会发往新地址。",
  model_broke_off: "模型的回复中断了，请再发一次。",
  model_busy: (english) => `模型服务商繁忙或出错，请稍后再试。（${english}）`,
  model_credit: (english) => `模型账户的余额不足。（${english}）`,
  model_filtered: "模型服务商拦截了这次回复。",
  model_garbled: "这个地址的应答不符合该服务商的接口，请检查地址。",
  model_key: "模型服务商拒绝了这个密钥。管理员可以在“模型”中更换。",
  model_paused: (english) => `模型服务商要求暂停调用，请稍后再试。（${english}）`,
  model_refused: (english) => `模型服务商拒绝了请求。（${english}）`,
  model_silent: "模型停止了应答，请再发一次。",
  model_unreachable: (english) => `连不上模型，请检查地址和网络。（${english}）`,
  no_model: "公司还没有模型。管理员可以在“模型”中添加。",
  one_embedding_model: "一家公司只能有一个向量模型。请先移除现有的。",
  other_vectors: "不同模型的向量不能混用。请移除这个模型，再添加新的。",
};
