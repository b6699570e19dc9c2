import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  bad_address: "请提供 http 或 https 地址，且不要包含登录信息。",
  browser_busy: "所有浏览器都在使用中，请稍后再试。",
  browser_failed: (english) => `浏览器出错了。（${english}）`,
  no_browser: "服务器上没有可用的浏览器。",
  no_page: "浏览器中没有打开的页面。",
  no_ref: "页面上已没有这个元素。",
  search_busy: "搜索服务商暂时拒绝了搜索，请稍后再试。",
  search_failed: (english) => `搜索服务商返回了错误。（${english}）`,
  search_garbled: "应答不符合这个服务商的格式，请检查地址。",
  search_key: "搜索服务商拒绝了这个密钥，请更换。",
  search_key_needed: "请输入这个服务商的密钥。",
  search_needs_json: "SearXNG 拒绝以 JSON 应答。请在其 settings.yml 的 search.formats 中加入 json。",
  search_off: "网页搜索已关闭。管理员可以在“工具 → 网络”中选择服务商。",
  search_quota: "公司的搜索套餐已用完，请升级套餐或更换服务商。",
  web_refused: (english) => `网站拒绝了请求。（${english}）`,
  web_too_large: "应答太大，无法读取。",
  web_unreachable: (english) => `连不上这个地址，请检查地址和网络。（${english}）`,
  web_unreadable: (english) => `无法读取这个文件。（${english}）`,
  would_submit: "这一步可能会提交内容，需要先请求审批。",
};
