import { texts } from "@/i18n/texts";

export const companies = texts({
  hint: [
    "The companies on this server. Each is sealed off from the others, and from you.",
    "这台服务器上的各家公司。它们彼此隔离，你也看不到其中的内容。",
  ],
  add: ["Add a company", "添加公司"],
  company: ["Company", "公司"],
  created: ["Created", "创建时间"],
  yours: ["Yours", "你的公司"],
  sample: ["Sample", "示例"],
  name: ["Company name", "公司名称"],
  adminName: ["Its admin's name", "管理员姓名"],
  adminEmail: ["Its admin's e-mail", "管理员邮箱"],
  password: ["Their first password", "初始密码"],
  passwordHint: [
    "At least 8 characters. Pass it on yourself, and ask them to change it.",
    "至少 8 个字符。请自行转告，并提醒对方修改。",
  ],
  create: ["Create the company", "创建公司"],
  added: ["{{name}} is ready", "{{name}} 已创建"],
});
