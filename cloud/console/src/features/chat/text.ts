import { texts } from "@/i18n/texts";

export const chat = texts({
  conversations: ["Conversations", "对话列表"],
  messages: ["Messages", "消息"],
  new: ["New conversation", "新对话"],
  none: ["Your conversations will be listed here. They are private to you.", "你的对话会列在这里，且仅属于你。"],
  choose: ["Who do you want to talk to?", "想和谁聊聊？"],
  greeting: [
    "Ask a question or hand over a task. You will see each step it takes.",
    "提个问题，或交办一项任务。它的每一步你都能看到。",
  ],
  message: ["Message {{name}}", "给 {{name}} 发消息"],
  steer: ["Add something while {{name}} works", "{{name}} 工作时可以继续补充"],
  keys: ["Enter to send, Shift+Enter for a new line", "Enter 发送，Shift+Enter 换行"],
  sending: ["Sending…", "正在发送…"],
  send: ["Send", "发送"],
  notSent: ["Not sent. {{why}}", "未发送。{{why}}"],
  stop: ["Stop", "停止"],
  earlier: ["Show earlier messages", "显示更早的消息"],
  working: ["{{name}} is working…", "{{name}} 正在工作…"],
  waitingFor: {
    desktop: [
      "Waiting for the laptop. {{name}} will pick this up as soon as its desktop app is online.",
      "正在等待电脑上线。桌面应用一上线，{{name}} 就会开始处理。",
    ],
    external: [
      "Waiting for {{name}} to connect. Your message is kept until then.",
      "正在等待 {{name}} 接入。你的消息会一直保留。",
    ],
  },
  noModel: ["The company has no model yet, so nobody can answer.", "公司还没有模型，员工暂时无法回答。"],
  sample: {
    sales: ["How were sales in Q3?", "第三季度销售怎么样？"],
    note: ["Write a follow-up note", "记下一条跟进笔记"],
    delete: ["Delete the old forecast", "删除旧的预测"],
  },
  step: {
    running: ["Running", "进行中"],
    waiting: ["Waiting for approval", "等待审批"],
    done: ["Done", "已完成"],
    failed: ["Failed", "失败"],
    refused: ["Not allowed", "未获允许"],
    interrupted: ["Interrupted", "已中断"],
  },
  approvedBy: ["Approved by {{name}}", "{{name}} 已批准"],

  arguments: ["Arguments", "参数"],
  result: ["Result", "结果"],
  workspace: ["the workspace", "工作区"],
  tools: {
    list_files: ["List {{subject}}", "列出 {{subject}}"],
    read_file: ["Read {{subject}}", "读取 {{subject}}"],
    write_file: ["Write {{subject}}", "写入 {{subject}}"],
    edit_file: ["Edit {{subject}}", "编辑 {{subject}}"],
    delete_file: ["Delete {{subject}}", "删除 {{subject}}"],
    search_files: ["Search for {{subject}}", "搜索 {{subject}}"],
  },
});
