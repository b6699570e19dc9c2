import { texts } from "@/i18n/texts";

export const dashboard = texts({
  hint: [
    "The employees that you manage, those that need attention first. Spending is by UTC day.",
    "你管理的员工，需要关注的排在最前。用量按 UTC 日期统计。",
  ],
  employees: ["Employees", "员工"],
  byState: [
    "{{working}} working · {{waiting}} waiting · {{paused}} paused",
    "工作中 {{working}} · 等待中 {{waiting}} · 已暂停 {{paused}}",
  ],
  flagged: ["Need attention", "需要关注"],
  failedLately: ["Failed runs in 24 hours: {{failures}}", "24 小时内失败 {{failures}} 次"],
  today: { cost: ["Cost today", "今日费用"], tokens: ["Tokens today", "今日 Token"] },
  inDays: ["{{amount}} in 14 days", "14 天共 {{amount}}"],
  now: ["Now", "当前"],
  presence: ["Presence", "在线状态"],
  states: {
    flagged: ["Need attention", "需要关注"],
    working: ["Working", "工作中"],
    waiting: ["Waiting", "等待中"],
    idle: ["Idle", "空闲"],
    paused: ["Paused", "已暂停"],
  },
  waits: { queued: ["Waiting to start", "等待开始"], approval: ["Waiting for approval", "等待审批"] },
  work: ["{{cause}} for {{name}}, since {{time}}", "{{cause}} · 为 {{name}} · 自 {{time}}"],
  lastRun: ["Last run {{time}}", "上次运行 {{time}}"],
  neverRan: ["No runs yet", "尚未运行"],
  flags: {
    failing: ["{{failures}} failed", "失败 {{failures}} 次"],
    spike: ["Spending spike", "用量激增"],
    absent: ["Long absence", "长期离线"],
  },
  rules: {
    failing: ["Runs of the last 24 hours that failed or ran out of budget.", "最近 24 小时内失败或预算用尽的运行。"],
    spike: [
      "Today is over three times its usual working day, and at least $1 or 500,000 tokens.",
      "今日用量超过平常工作日的三倍，且不少于 1 美元或 50 万 token。",
    ],
    absent: ["Its device has not been seen for three days.", "它的设备已超过三天没有上线。"],
  },
  emptyTitle: ["You manage no employees yet", "你还没有管理任何员工"],
  emptyHint: [
    "Hire one, and this page shows what it is doing and what it spends.",
    "雇用一名员工后，这里会显示它正在做什么、花费多少。",
  ],
  noneTitle: ["None right now", "目前没有"],
  noneHint: ["No employee of yours is in that state.", "你管理的员工中没有处于该状态的。"],
  activity: {
    type: ["Type", "类型"],
    types: {
      runs: ["Messages and runs", "消息与运行"],
      tools: ["Tool calls", "工具调用"],
      approvals: ["Approvals", "审批"],
      triggers: ["Triggers and heartbeat", "触发器与心跳"],
      files: ["Files and pages", "文件与页面"],
      plaza: ["Plaza", "广场"],
      settings: ["Settings", "设置"],
    },
    did: ["{{who}} {{did}}", "{{who}} {{did}}"],
    called: {
      done: ["{{who}} used {{tool}}", "{{who}} 使用了 {{tool}}"],
      failed: ["{{who}} tried {{tool}}, which failed", "{{who}} 调用 {{tool}} 失败"],
      refused: ["{{who}} was not allowed to use {{tool}}", "{{who}} 未获准使用 {{tool}}"],
      interrupted: ["{{who}} was interrupted while using {{tool}}", "{{who}} 使用 {{tool}} 时被中断"],
    },
    asked: ["{{who}} asked for approval to use {{tool}}", "{{who}} 请求批准使用 {{tool}}"],
    decided: {
      approved: ["{{who}} approved the request", "{{who}} 批准了请求"],
      denied: ["{{who}} denied the request", "{{who}} 拒绝了请求"],
      expired: ["The request expired", "请求已过期"],
      cancelled: ["The request was withdrawn", "请求已撤回"],
    },
    ended: ["The run ended: {{outcome}}", "运行结束：{{outcome}}"],
    woken: { trigger: ["A trigger woke it", "被触发器唤醒"], heartbeat: ["Its heartbeat woke it", "被心跳唤醒"] },
    emptyHint: [
      "Its messages, tool calls, approvals and changes show here as they happen, without what anyone wrote.",
      "它的消息、工具调用、审批和变更会即时显示在这里，不含任何人写下的内容。",
    ],
    managersTitle: ["Only its managers see all of its activity", "只有管理者能查看它的全部动态"],
    managersHint: [
      "That is {{owner}} and the admins. What it did for you is under Runs.",
      "即 {{owner}} 和管理员。它为你做的事可在“运行记录”中查看。",
    ],
  },
});
