import { texts } from "@/i18n/texts";

export const skills = texts({
  hint: [
    "Ways of working that you can teach an employee. Open one to read it and install it.",
    "可以教给员工的工作方法。打开一项即可查看并安装。",
  ],
  memberHint: [
    "Ways of working that you can teach an employee. An admin can add more.",
    "可以教给员工的工作方法。管理员可以添加更多技能。",
  ],
  ours: ["Uploaded", "已上传"],
  builtIn: ["Built in", "内置"],
  addedBy: ["Uploaded by {{name}}", "由 {{name}} 上传"],
  files_one: ["{{count}} file", "{{count}} 个文件"],
  files_other: ["{{count}} files", "{{count}} 个文件"],
  notText: ["This file is not text.", "这不是文本文件。"],
  needs: [
    "It expects {{needs}}. An employee's sandbox has no network or keys, and may lack such programs.",
    "它需要 {{needs}}。员工的沙箱没有网络和密钥，也可能没有这些程序。",
  ],
  download: ["Download", "下载"],
  remove: ["Remove", "移除"],
  removeTitle: ["Remove {{skill}}?", "移除 {{skill}}？"],
  removeFromLibrary: [
    "It is deleted from the library. Employees that have it keep their copy.",
    "它将从技能库中删除。已安装的员工仍保留各自的副本。",
  ],
  removeShared: [
    "{{name}} stops using it in everyone's conversations. Its files go to the trash.",
    "{{name}} 在所有人的对话中都不再使用它。它的文件会移到回收站。",
  ],
  removeOwn: [
    "{{name}} stops using your copy. Its files go to the trash.",
    "{{name}} 不再使用你的副本。它的文件会移到回收站。",
  ],
  upload: ["Upload skills", "上传技能"],
  uploadHint: [
    "A zip of one or more folders that each hold a SKILL.md, or a single Markdown file. Skills written for OpenClaw or Claude load as they are.",
    "可以是 zip 压缩包（每个技能文件夹里有一个 SKILL.md），也可以是单个 Markdown 文件。为 OpenClaw 或 Claude 编写的技能可直接载入。",
  ],
  uploadSubmit: ["Upload", "上传"],
  choose: ["Choose a zip or .md file", "选择 zip 或 .md 文件"],
  drop: ["Click to browse, or drop a file here", "点击浏览，或把文件拖到这里"],
  tooLarge: ["This file is over the limit of 200 MB.", "这个文件超过了 200 MB 的上限。"],
  addedOne: ["{{name}} is in the library.", "{{name}} 已加入技能库。"],
  addedMany: ["{{number}} skills are in the library.", "{{number}} 项技能已加入技能库。"],
  skipped: ["These were left out", "以下内容未加入"],
  replace: ["Replace", "替换"],
  install: ["Install", "安装"],
  installFor: ["Install for", "安装给"],
  installHint: [
    "{{name}} will follow these instructions in everyone's conversations, and may run any scripts among them.",
    "{{name}} 会在所有人的对话中遵循这些指令，并可能运行其中的脚本。",
  ],
  installed: ["{{name}} now has {{skill}}.", "已为 {{name}} 安装 {{skill}}。"],
  hasIt: [
    "{{name}} already has a skill by this name. If you replace it, the old files stay in their history.",
    "{{name}} 已有同名技能。替换后，旧文件仍保留在历史版本中。",
  ],
  manageNone: [
    "Only an employee's manager installs skills. You can ask an employee for this one in a chat, and its manager decides.",
    "只有员工的负责人可以安装技能。你可以在对话中请员工安装，由它的负责人审批。",
  ],
  ask: ["Ask it to install", "请它安装"],
  askHint: [
    "{{name}} keeps its files on its laptop, so it installs skills itself. Its owner approves.",
    "{{name}} 的文件在它的电脑上，因此由它自己安装技能，并由负责人审批。",
  ],
  request: ["Install the skill {{skill}} from the library.", "请从技能库安装技能 {{skill}}。"],
  add: ["Add a skill", "添加技能"],
  addHint: [
    "From the company's library. You read it before it is installed.",
    "从公司技能库中选择，安装前可先查看内容。",
  ],
  emptyTitle: ["No skills yet", "还没有技能"],
  emptyHint: [
    "A skill teaches one way of working, and is read only when a task calls for it. Add one from the library, or ask the employee to write one.",
    "一项技能教会一种工作方法，只在任务需要时才会读取。可以从技能库添加，也可以请员工自己编写。",
  ],
  onLaptop: [
    "{{name}}'s skills are on its laptop, in its workspace's skills folder. Ask it which it has now, or to install or remove one.",
    "{{name}} 的技能在它的电脑上，位于工作区的 skills 文件夹。你可以问它现在有哪些技能，或请它安装、移除。",
  ],
  hiredWith: ["Hired with", "雇用时自带"],
  readOnly: [
    "Only {{owner}} or an admin installs skills for everyone. Ask {{name}} for one in a chat: once approved, it is yours alone.",
    "只有 {{owner}} 或管理员可以为所有人安装技能。你可以在对话中请 {{name}} 安装，批准后仅对你生效。",
  ],
  invalid: ["Does not load", "无法载入"],
  onlyYou: ["Only in your conversations", "仅用于你的对话"],
  share: ["Share with everyone", "共享给所有人"],
});
