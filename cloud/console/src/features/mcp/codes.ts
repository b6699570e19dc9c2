import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  mcp_address: "请填写形如 https://mcp.example.com/mcp 的地址。",
  mcp_blank: (english) => `请把示例中的占位符换成真实的值或凭据。（${english}）`,
  mcp_command: (english) => `命令有误。（${english}）`,
  mcp_failing: (english) => `上次连接出错。（${english}）`,
  mcp_login: "请把账号或凭据放在请求头中，或放在地址的 ? 之后，这样才会被隐藏。",
  mcp_name_taken: "已经有同名的服务了。",
  mcp_paste: (english) => `无法读取粘贴的内容。（${english}）`,
  mcp_stdio: "只有平台管理员可以添加或修改以命令运行的服务。",
  mcp_too_many: "MCP 服务的数量已达上限，请先移除一个。",
  mcp_tool_changed: "这个工具在你查看之后有变动，请重新查看。",
  mcp_value: (english) => `请求头或环境变量有误。（${english}）`,
  mcp_value_needed: "请重新输入密钥：已保存的值不会发往新地址。",
};
