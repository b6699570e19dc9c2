import type { Schema } from "@/api/client";
import { texts } from "@/i18n/texts";

const actions = texts({
  company: {
    paused: ["Paused every employee", "暂停了全部员工"],
    resumed: ["Resumed every employee", "恢复了全部员工"],
    created: ["Created the company", "创建了公司"],
    changed: ["Changed company settings", "修改了公司设置"],
  },
  person: {
    offboarded: ["Offboarded a person", "办理了成员离职"],
    reinstated: ["Reinstated a person", "恢复了成员账号"],
    reset_issued: ["Made a password reset link", "生成了密码重置链接"],
    linked: ["Linked an outside identity", "关联了外部身份"],
    added: ["Added a person", "添加了成员"],
    changed: ["Changed a person", "修改了成员信息"],
    signed_in: ["Signed in", "登录"],
    signed_out: ["Signed out", "退出登录"],
    password_changed: ["Changed their password", "修改了密码"],
  },
  private: { opened: ["Opened something private", "查阅了私人内容"] },
  invitation: { created: ["Invited someone", "发出了邀请"], revoked: ["Withdrew an invitation", "撤回了邀请"] },
  model: {
    added: ["Added a model", "添加了模型"],
    changed: ["Changed a model", "修改了模型"],
    removed: ["Removed a model", "移除了模型"],
  },
  token: { issued: ["Made an API token", "创建了 API 令牌"], revoked: ["Revoked an API token", "吊销了 API 令牌"] },
  skill: {
    added: ["Added a skill to the library", "向技能库添加了技能"],
    installed: ["Installed a skill", "安装了技能"],
    removed: ["Removed a skill", "移除了技能"],
  },
  mcp: {
    added: ["Added an MCP server", "添加了 MCP 服务"],
    changed: ["Changed an MCP server", "修改了 MCP 服务"],
    removed: ["Removed an MCP server", "移除了 MCP 服务"],
  },
  secret: { saved: ["Saved a secret", "保存了凭据"], removed: ["Removed a secret", "移除了凭据"] },
  page: { published: ["Published a page", "发布了页面"], revoked: ["Took a page down", "撤下了页面"] },
  conversation: { deleted: ["Deleted a conversation", "删除了对话"] },
  agent: {
    paused: ["Paused an employee", "暂停了员工"],
    resumed: ["Resumed an employee", "恢复了员工"],
    extended: ["Extended an employee", "延长了员工的有效期"],
    exported: ["Exported an employee", "导出了员工"],
    hired: ["Hired an employee", "雇用了员工"],
    changed: ["Changed an employee", "修改了员工设置"],
  },
  relationship: {
    created: ["Added a colleague", "添加了同事关系"],
    removed: ["Removed a colleague", "移除了同事关系"],
  },
  device: {
    key_issued: ["Issued a key", "签发了密钥"],
    key_revoked: ["Revoked a key", "吊销了密钥"],
    connected: ["Connected a laptop", "连接了电脑"],
    steps_lost: ["Lost steps of its record", "丢失了部分步骤记录"],
  },
  mirror: {
    added: ["Started mirroring a folder", "开始镜像文件夹"],
    shared: ["Shared a mirror", "共享了镜像"],
    unshared: ["Stopped sharing a mirror", "停止共享镜像"],
    synced: ["Synced a mirror", "同步了镜像"],
    removed: ["Removed a mirror", "移除了镜像"],
  },
  file: {
    written: ["Wrote a file", "写入了文件"],
    deleted: ["Deleted a file", "删除了文件"],
    restored: ["Restored a file", "恢复了文件"],
    shared: ["Shared a file", "共享了文件"],
  },
  message: { sent: ["Sent a message", "发送了消息"], deleted: ["Deleted a message", "删除了消息"] },
  tool: { called: ["Used a tool", "调用了工具"] },
  approval: { asked: ["Asked for approval", "请求审批"], decided: ["Decided an approval", "处理了审批"] },
  department: {
    added: ["Added a department", "添加了部门"],
    changed: ["Changed a department", "修改了部门"],
    removed: ["Removed a department", "移除了部门"],
  },
  directory: { imported: ["Imported the directory", "导入了通讯录"] },
  sign_in: { changed: ["Changed how people sign in", "修改了登录方式"] },
  rules: { changed: ["Changed the rules", "修改了规则"] },
  limits: { changed: ["Changed limits", "修改了限额"] },
  permission: {
    granted: ["Gave a standing permission", "授予了长期许可"],
    revoked: ["Revoked a standing permission", "撤销了长期许可"],
  },
  audit: { exported: ["Exported the audit log", "导出了审计日志"] },
  trigger: {
    created: ["Set a trigger", "设置了触发器"],
    changed: ["Changed a trigger", "修改了触发器"],
    removed: ["Removed a trigger", "移除了触发器"],
    fired: ["Fired a trigger", "触发器已触发"],
  },
  heartbeat: { changed: ["Changed a heartbeat", "修改了心跳设置"] },
  plaza: {
    posted: ["Posted in the Plaza", "在广场发了帖"],
    commented: ["Commented in the Plaza", "在广场发表了评论"],
    liked: ["Liked or unliked a post", "点赞或取消了点赞"],
    removed: ["Removed from the Plaza", "删除了广场内容"],
  },
  group: {
    created: ["Started a group", "创建了群组"],
    changed: ["Changed a group", "修改了群组"],
    removed: ["Deleted a group", "删除了群组"],
  },
  knowledge: {
    added: ["Added a knowledge base", "添加了知识库"],
    changed: ["Changed a knowledge base", "修改了知识库"],
    removed: ["Removed a knowledge base", "移除了知识库"],
  },
  run: { ended: ["Ended a run", "结束了运行"] },
});

export type Action = Schema<"AuditOut">["action"];

export const ACTIONS = Object.entries(actions).flatMap(([noun, verbs]) =>
  Object.keys(verbs).map((verb) => `${noun}.${verb}` as Action),
);

export const audit = texts({
  hint: [
    "Who did what, and when. Nobody can edit the log here, and it holds none of what people wrote.",
    "谁在何时做了什么。任何人都不能在此修改日志，也不包含任何人写下的内容。",
  ],
  event: ["Event", "事件"],
  actor: ["Who", "操作者"],
  object: ["Concerning", "对象"],
  system: ["Staffroom", "系统"],
  everyAction: ["Every event", "全部事件"],
  oneRun: ["One run only", "仅显示一次运行"],
  wholeRun: ["Show this run's events", "查看这次运行的全部事件"],
  emptyTitle: ["No such events", "没有这类事件"],
  emptyHint: [
    "Sign-ins, settings, messages, tool calls and approvals are all recorded as they happen.",
    "登录、设置、消息、工具调用和审批都会即时记录。",
  ],
  written: ["{{files}} written", "写入 {{files}} 个"],
  deleted: ["{{files}} deleted", "删除 {{files}} 个"],
  actions,
});
