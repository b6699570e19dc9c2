import { texts } from "@/i18n/texts";

export const secrets = texts({
  hint: [
    "Keys and tokens that employees and MCP servers can send to the hosts that you name. No model ever sees one.",
    "员工和 MCP 服务可以把这些密钥和令牌发往你指定的主机，模型永远看不到它们。",
  ],
  add: ["Add a secret", "添加凭据"],
  emptyTitle: ["No secrets yet", "还没有凭据"],
  emptyHint: [
    "Add an API key, and an employee can call that service by naming it.",
    "添加一个 API 密钥后，员工只需写出它的名称就能调用相应的服务。",
  ],
  nameHint: [
    "Letters, digits and underscores. Employees know it by this name.",
    "可用字母、数字和下划线。员工通过这个名称使用它。",
  ],
  nameExample: ["CRM_TOKEN", "CRM_TOKEN"],
  hostsExample: ["api.example.com", "api.example.com"],
  value: ["Value", "值"],
  valueHint: ["It is encrypted, and nobody can read it back.", "加密保存，任何人都无法再次查看。"],
  valueKept: ["Leave it empty to keep it. Other hosts need it again.", "留空则保持不变。更改主机时需要重新输入。"],
  hosts: ["Hosts that it may go to", "可发往的主机"],
  hostsHint: [
    "Separate them with commas. *.example.com covers everything under that name.",
    "用逗号分隔。*.example.com 表示该域名下的所有主机。",
  ],
  description: ["What it is for", "用途"],
  descriptionHint: ["Employees read this to choose the right one.", "员工据此选择合适的凭据。"],
  who: ["Who may use it", "谁可以使用"],
  chosen: ["Chosen employees", "指定的员工"],
  chosenHint: ["With none chosen, it is only for MCP servers.", "不选任何员工时，仅供 MCP 服务使用。"],
  all: ["All employees", "所有员工"],
  allHint: ["Also those that any member hires later.", "包括任何成员今后雇用的员工。"],
  nobody: ["MCP servers only", "仅 MCP 服务"],
  changed: ["Changed", "更改时间"],
  remove: ["Remove", "移除"],
  removeTitle: ["Remove {{name}}?", "移除 {{name}}？"],
  removeHint: [
    "Requests and MCP servers that use it will fail. The key itself works until you revoke it where it was issued.",
    "使用它的请求和 MCP 服务将会失败。凭据本身仍然有效，除非你在签发方将其吊销。",
  ],
});
