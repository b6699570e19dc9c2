import { texts } from "@/i18n/texts";

export const entry = texts({
  yourName: ["Your name", "你的姓名"],
  password: ["Password", "密码"],
  passwordHint: ["At least 8 characters.", "至少 8 个字符。"],
  signIn: {
    title: ["Sign in to Staffroom", "登录 Staffroom"],
    submit: ["Sign in", "登录"],
    noAccount: ["No account yet? Ask your admin for an invitation link.", "还没有账号？请向管理员索取邀请链接。"],
  },
  setup: {
    step: ["Step {{step}} of 2", "第 {{step}} 步，共 2 步"],
    title: ["Set up your company", "创建你的公司"],
    hint: ["You will be its first admin.", "你将是它的第一位管理员。"],
    company: ["Company name", "公司名称"],
    token: ["Set-up token", "设置令牌"],
    tokenHint: ["It is in the link that the server printed when it started.", "它在服务器启动时打印的链接里。"],
    submit: ["Create company", "创建公司"],
    modelTitle: ["Choose a model", "选择模型"],
    modelHint: ["Your employees think with it. You can add others later.", "员工靠它思考。以后还可以添加其他模型。"],
    skip: ["Skip for now", "暂时跳过"],
  },
  sample: {
    offer: ["Want to look around first? It needs no key.", "想先看看？不需要任何密钥。"],
    explore: ["Explore a sample company", "体验示例公司"],
    banner: [
      "This is a sample company. Its model is scripted, not a real one, and knows three requests.",
      "这是示例公司。它的模型是写好的脚本，不是真实模型，只会回应三句话。",
    ],
    leave: ["Leave the sample", "退出示例"],
  },
  join: {
    invitation: ["Invitation", "邀请"],
    title: ["Join {{company}}", "加入 {{company}}"],
    hint: ["Choose a name and a password to finish.", "填写姓名和密码即可完成。"],
    submit: ["Join", "加入"],
  },
  connect: {
    title: ["This link is for the desktop app", "这个链接要粘贴到桌面应用里"],
    hint: [
      "It connects a laptop to your company. A browser cannot use it.",
      "它用来把电脑连接到公司，浏览器无法使用。",
    ],
    open: ["On the laptop, run staffroom-desktop.", "在电脑上运行 staffroom-desktop。"],
    paste: ["Paste the whole link into the app.", "把完整链接粘贴到应用提示的位置。"],
    link: ["Pairing link", "配对链接"],
    private: [
      "It holds the laptop's key, so keep it private. This page sends it nowhere.",
      "链接里含有电脑的密钥，请妥善保管。本页不会把它发往任何地方。",
    ],
    noKey: [
      "This link has lost its key. Ask for a new one, which is issued in Devices.",
      "链接里缺少密钥。请在“设备”中重新签发。",
    ],
    console: ["Go to the console", "前往控制台"],
  },
});
