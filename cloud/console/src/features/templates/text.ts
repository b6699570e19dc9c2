import { texts } from "@/i18n/texts";

export const templates = texts({
  startFrom: ["Start from a template", "从模板开始"],
  blank: ["Without one, it starts with no skills.", "不选模板，则不带任何技能。"],
  comesWith: ["It comes with the skills {{skills}}.", "自带技能：{{skills}}。"],
  clone: ["Clone", "克隆"],
  cloneTitle: ["Clone {{name}}", "克隆 {{name}}"],
  cloneHint: [
    "The copy is yours, with the same job, soul, skills, models, autonomy and limits.",
    "副本归你所有，职责、性格、技能、模型、自主权限和限额都与原员工相同。",
  ],
  cloneHintCapped: [
    "The copy is yours, with the same job, soul, skills, models and autonomy. Its daily budget is at most a new employee's.",
    "副本归你所有，职责、性格、技能、模型和自主权限都与原员工相同。每日预算不会高于新员工。",
  ],
  copyOf: ["{{name}} (copy)", "{{name}}（副本）"],
  export: ["Export", "导出"],
  exportTitle: ["Export {{name}}", "导出 {{name}}"],
  exportHint: [
    "A zip of its job, soul, skills, autonomy and limits, which any Staffroom can import.",
    "把它的职责、性格、技能、自主权限和限额打包为 zip，可导入任何 Staffroom。",
  ],
  alsoTake: ["Also take", "同时带上"],
  files: ["Other files", "其他文件"],
  filesHint: ["The rest of its shared workspace.", "共享工作区里的其余文件。"],
  memory: ["Memory", "记忆"],
  memoryHint: ["Its shared notes, which may name people and customers.", "它的共享笔记，其中可能提到同事和客户。"],
  neverTaken: [
    "Never taken: conversations, anyone's personal files, keys, secrets, MCP servers, and key files such as .env.",
    "不会带上：对话、任何人的个人文件、密钥、机密、MCP 服务，以及 .env 等密钥文件。",
  ],
  onLaptop: [
    "Only the files that it was hired with are taken. What it has written since is on its laptop.",
    "只会带上雇用时自带的文件。此后写入的内容在它的电脑上。",
  ],
  import: ["Import", "导入"],
  importTitle: ["Import an employee", "导入员工"],
  importHint: ["You see what it holds before anyone is hired.", "雇用之前，你可以先查看其中的内容。"],
  choose: ["Choose an exported zip", "选择导出的 zip 文件"],
  look: ["Look inside", "查看内容"],
  readFirst: [
    "It will follow the instructions below. Read them if you do not know who wrote them.",
    "它会遵循下面的指令。如果不清楚是谁写的，请先阅读。",
  ],
  instructions: ["Instructions and skills", "指令和技能"],
  asksMore: ["It asks for more than a new employee gets", "它要求的权限或限额高于新员工"],
  wish: ["{{what}}: {{value}}", "{{what}}：{{value}}"],
  wishRefused: ["{{what}}: {{value}} (only an admin can allow this)", "{{what}}：{{value}}（只有管理员可以允许）"],
  loosen: ["Allow this", "允许"],
  loosenHint: [
    "Otherwise it starts with the usual settings. The company's minimum applies either way.",
    "否则按默认设置开始。无论如何，公司的最低要求都会生效。",
  ],
});
