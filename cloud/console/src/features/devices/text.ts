import { texts } from "@/i18n/texts";

export const devices = texts({
  hint: [
    "Laptops and external agents. Each connects with a key of its own.",
    "电脑和外部智能体。每台设备都用自己的密钥连接。",
  ],
  connect: ["Connect a laptop", "连接电脑"],
  connectHint: [
    "The laptop gets an employee of its own, which only its owner and admins can talk to.",
    "这台电脑会有一位专属员工，只有机主和管理员可以与它对话。",
  ],
  whose: ["Whose laptop", "谁的电脑"],
  whoseHint: ["Someone who is invited appears here once they have joined.", "被邀请的人加入后才会出现在这里。"],
  employeeName: ["Its employee's name", "员工名称"],
  suggestedName: ["{{name}}'s laptop", "{{name}}的电脑"],
  issue: ["Issue a key", "签发密钥"],
  device: ["Device", "设备"],
  version: ["Version", "版本"],
  lastSeen: ["Last seen", "上次在线"],
  now: ["Now", "现在"],
  keyTitle: ["The key for {{name}}", "{{name}} 的密钥"],
  shownOnce: [
    "It is shown only now, and it acts for {{owner}}. Pass it on privately.",
    "密钥只显示这一次，并且代表 {{owner}} 行事。请私下转交。",
  ],
  key: ["Key", "密钥"],
  keyHint: [
    "For the command line: staffroom-desktop enroll --server {{server}}",
    "用于命令行：staffroom-desktop enroll --server {{server}}",
  ],
  externalHint: [
    "The agent sends it as X-Api-Key to {{server}}/api/gateway.",
    "智能体通过 X-Api-Key 请求头把它发往 {{server}}/api/gateway。",
  ],
  replace: ["Replace the key", "更换密钥"],
  replaceTitle: ["Replace the key of {{name}}?", "更换 {{name}} 的密钥？"],
  replaceHint: [
    "The old key stops working at once, and the device must be connected again.",
    "旧密钥会立即失效，设备需要重新连接。",
  ],
  revoke: ["Revoke the key", "吊销密钥"],
  revokeTitle: ["Revoke the key of {{name}}?", "吊销 {{name}} 的密钥？"],
  revokeHint: [
    "The device is cut off at once. Its conversations and mirrored files stay.",
    "设备会立即断开。它的对话和已镜像的文件会保留。",
  ],
  emptyTitle: ["No laptops yet", "还没有电脑"],
  emptyHint: [
    "Issue a key and paste its link into the desktop app. The laptop then mirrors chosen folders, and runs an employee of its own.",
    "签发密钥，把链接粘贴到桌面应用里。之后电脑就会镜像选定的文件夹，并运行自己的员工。",
  ],
});
