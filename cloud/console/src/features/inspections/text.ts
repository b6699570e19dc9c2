import { texts } from "@/i18n/texts";

export const inspections = texts({
  open: ["Read, with a reason", "说明理由后查阅"],
  title: ["Read something private to {{person}}?", "查阅 {{person}} 的私人内容？"],
  hint: [
    "You can read it for an hour. The audit log records that you did, and {{person}} sees your reason.",
    "你可以查阅一小时。此操作会记入审计日志，{{person}} 也会看到你的理由。",
  ],
  submit: ["Open", "查阅"],
  readOnly: [
    "This is someone else's conversation with {{name}}. You can only read it.",
    "这是他人与 {{name}} 的对话，你只能查阅。",
  ],
  opened: {
    conversation: ["{{admin}} opened a conversation of {{person}}", "{{admin}} 查阅了 {{person}} 的对话"],
    mirror: ["{{admin}} opened a mirrored folder of {{person}}", "{{admin}} 查阅了 {{person}} 的镜像文件夹"],
  },
  emptyTitle: ["Nobody has looked", "没有人查阅过"],
  emptyHint: [
    "An admin can open a private conversation or mirror only by stating a reason. Each time is listed here.",
    "管理员只有说明理由才能查阅私人对话或镜像，每一次都会列在这里。",
  ],
});
