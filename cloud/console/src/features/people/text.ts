import { texts } from "@/i18n/texts";

export const people = texts({
  hint: ["Who can sign in, and what they may do.", "谁可以登录，以及各自的权限。"],
  invitations: ["Invitations", "邀请"],
  person: ["Person", "成员"],
  you: ["{{name}} (you)", "{{name}}（你）"],
  role: ["Role", "角色"],
  roles: {
    member: ["Member", "成员"],
    agent_admin: ["Employee admin", "员工管理员"],
    org_admin: ["Company admin", "公司管理员"],
    platform_admin: ["Platform admin", "平台管理员"],
  },
  roleHints: {
    member: ["Talks to employees, and hires their own.", "与员工对话，也可以雇用自己的员工。"],
    agent_admin: ["Also manages the employees that an admin assigns.", "还可以管理由管理员指派的员工。"],
    org_admin: ["Manages people, models, rules and every employee.", "管理成员、模型、规则和所有员工。"],
    platform_admin: ["Also manages this server and its companies.", "还可以管理这台服务器及其上的各家公司。"],
  },
  department: ["Department", "部门"],
  departmentHint: [
    "Decides who sees the employees that are shared with a department.",
    "决定谁能看到共享给部门的员工。",
  ],
  disabled: ["Disabled", "已停用"],
  disable: ["Disable the account", "停用账号"],
  disableTitle: ["Disable the account of {{name}}?", "停用 {{name}} 的账号？"],
  disableHint: [
    "They are signed out everywhere, and their devices' keys are revoked. Their work stays.",
    "对方的所有登录都会失效，其设备的密钥会被吊销。已有的工作内容会保留。",
  ],
  enable: ["Enable the account", "启用账号"],
  invite: ["Invite a member", "邀请成员"],
  makeLink: ["Create the link", "生成链接"],
  linkTitle: ["Send this link to {{email}}", "把这个链接发给 {{email}}"],
  linkHint: [
    "Staffroom sends no e-mail. The link is shown only now, works once, and expires {{when}}.",
    "Staffroom 不会发送邮件。链接只显示这一次，只能使用一次，{{when}} 过期。",
  ],
  link: ["Invitation link", "邀请链接"],
  expires: ["Expires", "过期时间"],
  renew: ["Make a new link", "重新生成链接"],
  withdraw: ["Withdraw", "撤回"],
  noInvitationsTitle: ["No open invitations", "没有待接受的邀请"],
  noInvitationsHint: [
    "An invitation is a link that lets one person choose a password and join.",
    "邀请是一个链接，对方打开后设置密码即可加入。",
  ],
});
