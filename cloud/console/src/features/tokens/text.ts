import { texts } from "@/i18n/texts";

export const tokens = texts({
  hint: [
    "With a token, a program talks to employees in your name. It can do nothing else, and cannot approve.",
    "程序可以用令牌以你的名义与员工对话。令牌不能做别的事，也不能用来审批。",
  ],
  emptyTitle: ["No tokens yet", "还没有令牌"],
  emptyHint: [
    "Any script or chat app that works with OpenAI's API can use an employee as its model.",
    "任何支持 OpenAI 接口的脚本或聊天应用，都可以把员工当作模型来用。",
  ],
  add: ["New token", "新建令牌"],
  create: ["Create", "创建"],
  name: ["Name", "名称"],
  nameHint: ["Where you will use it.", "写明用在哪里。"],
  lifetime: ["Lasts", "有效期"],
  days: ["{{days}} days", "{{days}} 天"],
  forever: ["Until revoked", "直到撤销"],
  shownOnce: ["Copy the token now. It is not shown again.", "请立即复制令牌，它不会再次显示。"],
  token: ["Token", "令牌"],
  address: ["Base URL", "接口地址"],
  addressHint: ["As the model, give an employee's name.", "模型名称填写员工的名字。"],
  created: ["Created", "创建时间"],
  lastUsed: ["Last used", "最近使用"],
  unused: ["Never", "从未使用"],
  expires: ["Expires {{time}}", "{{time}} 到期"],
  expired: ["Expired", "已过期"],
  revoke: ["Revoke", "撤销"],
  revokeTitle: ["Revoke {{name}}?", "撤销 {{name}}？"],
  revokeHint: [
    "Programs that use it stop working at once, and so does the work that they are waiting for.",
    "使用它的程序会立即失效，它们正在等待的工作也会停止。",
  ],
});
