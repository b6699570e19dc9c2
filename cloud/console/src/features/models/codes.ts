import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  key_needed: "请重新输入密钥：已保存的密钥不会发往新地址。",
  model_broke_off: "模型的回复中断了，请再发一次。",
  model_busy: (english) => `模型服务商繁忙或出错，请稍后再试。（${english}）`,
  model_garbled: "这个地址的应答不符合 OpenAI 接口，请检查地址。",
  model_key: "模型服务商拒绝了这个密钥。管理员可以在“模型”中更换。",
  model_refused: (english) => `模型服务商拒绝了请求。（${english}）`,
  model_silent: "模型停止了应答，请再发一次。",
  model_unreachable: (english) => `连不上模型，请检查地址和网络。（${english}）`,
  no_model: "公司还没有模型。管理员可以在“模型”中添加。",
};
