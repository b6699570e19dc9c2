import { texts } from "@/i18n/texts";

export const runs = texts({
  hint: [
    "Each piece of work that you asked for, or that an employee of yours did, and what it cost.",
    "你发起的任务、你管理的员工完成的任务，以及各自的费用。",
  ],
  andCosts: ["Runs and their cost", "运行记录与费用"],
  tokens: ["Tokens", "Token"],
  tokenCount: ["{{tokens}} tokens", "{{tokens}} token"],
  breakdown: [
    "{{input}} in ({{cached}} cached), {{output}} out; model calls: {{calls}}",
    "输入 {{input}}（缓存 {{cached}}），输出 {{output}}；模型调用 {{calls}} 次",
  ],
  cost: ["Cost", "费用"],
  noPrice: ["No price", "未定价"],
  noPriceHint: ["An admin can give the model its prices in Models.", "管理员可以在“模型”中填写价格。"],
  askedBy: ["For {{name}}", "{{name}} 发起"],
  took: ["Took", "用时"],
  seconds: ["{{seconds}} s", "{{seconds}} 秒"],
  everyEmployee: ["Every employee", "全部员工"],
  conversation: ["Open the conversation", "打开对话"],
  audit: ["Show in the audit log", "在审计日志中查看"],
  statuses: {
    queued: ["Queued", "排队中"],
    running: ["Running", "运行中"],
    waiting: ["Waiting", "等待审批"],
    answered: ["Answered", "已回复"],
    quiet: ["No reply", "无回复"],
    stopped: ["Stopped", "已停止"],
    out_of_budget: ["Out of budget", "预算用尽"],
    failed: ["Failed", "失败"],
  },
  emptyTitle: ["No runs yet", "还没有运行记录"],
  emptyHint: [
    "Every message to an employee starts a run. It shows here with its tokens and its cost.",
    "每条发给员工的消息都会开始一次运行。它会连同 token 数和费用显示在这里。",
  ],
});
