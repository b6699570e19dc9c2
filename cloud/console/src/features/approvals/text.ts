import { texts } from "@/i18n/texts";

export const approvals = texts({
  hint: [
    "Employees ask before they do anything risky. Nothing happens until someone answers.",
    "员工做有风险的事之前会先询问。有人答复之前，什么都不会发生。",
  ],
  tabs: { pending: ["Waiting", "待处理"], decided: ["Decided", "已处理"], digest: ["Digest", "摘要"] },
  waitingCount: ["{{count}} to approve", "{{count}} 项待审批"],
  asks: ["{{employee}}, working for {{person}}", "{{employee}} 为 {{person}} 工作时发起"],
  onLaptop: ["On the laptop", "在电脑上"],
  why: ["Asked for with the message", "起因是这条消息"],
  change: ["What will change", "将要发生的更改"],
  arguments: ["Exact arguments", "完整参数"],
  approve: ["Approve", "批准"],
  deny: ["Deny", "拒绝"],
  denyTitle: ["Deny this request?", "拒绝这项请求？"],
  reason: ["Reason", "理由"],
  reasonHint: ["{{employee}} reads it, and can try another way.", "{{employee}} 会读到理由，并可以换一种做法。"],
  expires: ["Expires {{when}}", "{{when}} 过期"],
  notYours: ["Waiting for {{employee}}'s owner or an admin to answer.", "正在等待 {{employee}} 的负责人或管理员答复。"],
  request: ["Request", "请求"],
  decidedBy: ["Decided by", "处理人"],
  anyDecision: ["Any outcome", "全部结果"],
  statuses: {
    pending: ["Needs approval", "需要审批"],
    approved: ["Approved", "已批准"],
    denied: ["Denied", "已拒绝"],
    expired: ["Expired", "已过期"],
    cancelled: ["Cancelled", "已取消"],
  },
  nonePendingTitle: ["Nothing is waiting for you", "没有待处理的请求"],
  nonePendingHint: [
    "When an employee wants to delete a file or change its own instructions, the request appears here with exactly what would change.",
    "当员工想删除文件或修改自身指令时，请求和具体更改会显示在这里。",
  ],
  noneDecidedTitle: ["No decisions yet", "还没有处理记录"],
  noneDecidedHint: [
    "Answered requests are kept here, with who answered and when.",
    "处理过的请求会连同处理人和时间保存在这里。",
  ],
  noDigestTitle: ["Nothing to report", "没有要告知的事"],
  noDigestHint: [
    "Set an action to “Do it and tell the owner” in an employee's settings, and each use is listed here.",
    "在员工设置中把某类操作设为“做完告知负责人”，每次操作就会列在这里。",
  ],
});
