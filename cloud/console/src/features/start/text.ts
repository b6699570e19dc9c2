import { texts } from "@/i18n/texts";

export const start = texts({
  title: ["Welcome to {{company}}", "欢迎来到 {{company}}"],
  hint: ["A few steps, and your first employees are at work.", "只需几步，你的第一批员工就能开始工作。"],
  progress: ["{{done}} of {{all}} done", "已完成 {{done}} / {{all}}"],
  hide: ["Hide this guide", "隐藏本指南"],
  model: {
    title: ["Add a model", "添加模型"],
    hint: ["A provider's key, or a model server of your own.", "使用服务商的密钥，或你自己的模型服务。"],
    action: ["Add", "添加"],
  },
  search: {
    title: ["Choose a web search", "选择网页搜索"],
    hint: [
      "Queries leave the company, so search is off until you pick a provider, or none.",
      "搜索词会离开公司，因此在你选择服务商（或不使用）之前，搜索处于关闭状态。",
    ],
    action: ["Choose", "选择"],
  },
  invite: {
    title: ["Invite a member", "邀请成员"],
    hint: [
      "You get a link to pass on. They choose their own password.",
      "你会得到一个可转发的链接，对方自行设置密码。",
    ],
    action: ["Invite", "邀请"],
  },
  hire: {
    title: ["Hire an employee", "雇用员工"],
    hint: ["It works in the cloud, with a job and a workspace of its own.", "它在云端工作，有自己的职责和工作区。"],
    action: ["Hire", "雇用"],
  },
  laptop: {
    title: ["Connect a laptop", "连接电脑"],
    hint: [
      "The desktop app mirrors chosen folders, and runs an employee beside them.",
      "桌面应用会镜像选定的文件夹，并在本机运行一位员工。",
    ],
    action: ["Connect", "连接"],
  },
  talk: {
    title: ["Hand over a first task", "交办第一项任务"],
    hint: ["Watch each step, and approve whatever is risky.", "查看它的每一步，审批有风险的操作。"],
    action: ["Open Chat", "打开对话"],
  },
});
