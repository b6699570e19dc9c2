import { texts } from "@/i18n/texts";

export const signin = texts({
  back: ["Back to sign-in", "返回登录"],
  or: ["or", "或"],
  reset: {
    forgot: ["Forgot your password, or have none yet?", "忘记密码，或还没有密码？"],
    title: ["Get a new password", "重置密码"],
    hint: ["We will mail you a link to choose one.", "我们会发一封邮件，你可以通过其中的链接设置密码。"],
    send: ["Send the link", "发送链接"],
    sent: [
      "If {{email}} can sign in here with a password, a link is on its way. It works once, within an hour.",
      "如果 {{email}} 可以在这里用密码登录，链接已在发送途中。链接一小时内有效，只能使用一次。",
    ],
    askAdmin: [
      "This server sends no e-mail. Ask an admin of your company for a reset link.",
      "这台服务器不发送邮件。请向公司管理员索取重置链接。",
    ],
    onlyAdmin: ["If you are the only admin, run this on the server:", "如果你是唯一的管理员，请在服务器上运行："],
    choose: ["Choose a new password", "设置新密码"],
    chooseHint: [
      "For your account at {{company}}. Your other sign-ins and API tokens will end.",
      "用于你在 {{company}} 的账号。其他登录和 API 令牌都将失效。",
    ],
    finish: ["Save and sign in", "保存并登录"],
    again: ["Ask for a new link", "重新申请链接"],
  },
  link: {
    item: ["Copy a reset link", "复制重置链接"],
    title: ["A reset link for {{name}}", "{{name}} 的重置链接"],
    hint: [
      "Whoever opens it chooses the account's password. {{name}} is told that you made it.",
      "打开链接的人可以设置这个账号的密码。{{name}} 会收到通知，知道链接是你生成的。",
    ],
    make: ["Create the link", "生成链接"],
    label: ["Reset link", "重置链接"],
    once: ["It works once, within an hour. Send it privately.", "一小时内有效，只能使用一次。请私下发送。"],
  },
  sso: {
    title: ["Single sign-on", "单点登录"],
    start: ["Use single sign-on", "使用单点登录"],
    code: ["Company code", "公司代码"],
    codeHint: [
      "Open your company's sign-in link, or enter the code at its end. Your admin has it.",
      "请打开公司的登录链接，或输入链接末尾的代码。可向管理员索取。",
    ],
    next: ["Continue", "继续"],
    company: ["Sign in to {{company}}", "登录 {{company}}"],
    through: ["You will sign in at {{host}}.", "你将前往 {{host}} 登录。"],
    otherCompany: ["Another company", "其他公司"],
    password: ["Use a password", "使用密码"],
    refused: ["The provider did not sign you in: {{reason}}", "身份提供商没有让你登录：{{reason}}"],
    elsewhere: [
      "This sign-in has ended, or was begun in another tab. Start again.",
      "这次登录已结束，或是在另一个标签页发起的。请重新开始。",
    ],
  },
  test: {
    start: ["Test", "测试"],
    title: ["The provider works", "身份提供商工作正常"],
    hint: ["This is what it said about you.", "以下是它提供的你的信息。"],
    subject: ["Its id for you", "你在其中的 ID"],
    verified: [
      "It vouches for this address, so it can be matched to an account.",
      "它已验证这个邮箱，可以据此匹配账号。",
    ],
    unverified: [
      "It did not vouch for an e-mail address, so no account can be matched. In Entra, add the optional claims email and xms_edov to the ID token.",
      "它没有提供经过验证的邮箱，无法匹配账号。在 Entra 中，请为 ID 令牌添加可选声明 email 和 xms_edov。",
    ],
    back: ["Back to the settings", "返回设置"],
  },
  provider: {
    hint: [
      "People sign in through Entra, Okta, Google or any other OpenID Connect provider.",
      "成员通过 Entra、Okta、Google 或其他 OpenID Connect 身份提供商登录。",
    ],
    redirect: ["Redirect address", "重定向地址"],
    redirectHint: [
      "Register a web application with this address at the provider.",
      "请在身份提供商处用这个地址注册一个 Web 应用。",
    ],
    issuer: ["Issuer", "颁发者（Issuer）"],
    issuerHint: [
      "Such as https://login.microsoftonline.com/TENANT-ID/v2.0 or https://acme.okta.com",
      "例如 https://login.microsoftonline.com/TENANT-ID/v2.0 或 https://acme.okta.com",
    ],
    clientId: ["Client ID", "客户端 ID"],
    secret: ["Client secret", "客户端密钥"],
    secretKept: ["Saved. Leave empty to keep it.", "已保存，留空则不变。"],
    domains: ["Create accounts for these domains", "为这些域名自动创建账号"],
    domainsHint: [
      "Anyone with a verified address there becomes a member at their first sign-in. Left empty, people must be added or invited first.",
      "这些域名下邮箱已验证的人，首次登录即成为成员。留空则须先添加或邀请。",
    ],
    required: ["Single sign-on only", "仅允许单点登录"],
    requiredHint: [
      "Members can no longer sign in with a password. Admins still can, in case the provider fails.",
      "成员不能再用密码登录。管理员仍然可以，以防身份提供商出故障。",
    ],
    on: ["Single sign-on is on.", "单点登录已开启。"],
    link: ["Sign-in link", "登录链接"],
    linkHint: [
      "Give it to your people, or put it on the provider's app tile.",
      "发给成员，或设为身份提供商中应用图标的地址。",
    ],
    remove: ["Turn off", "关闭"],
    removeTitle: ["Turn off single sign-on?", "关闭单点登录？"],
    removeHint: [
      "The client secret and the sign-in link are deleted. People who have no password will need a reset link.",
      "客户端密钥和登录链接将被删除。没有密码的成员需要重置链接才能登录。",
    ],
  },
  scim: {
    title: ["Directory sync (SCIM)", "目录同步（SCIM）"],
    hint: [
      "Your directory adds people, keeps their departments and managers current, and offboards those who leave.",
      "由企业目录添加成员、更新部门和上级，并为离职者办理离职。",
    ],
    url: ["SCIM address", "SCIM 地址"],
    off: ["Off. Create a token and give it to your directory.", "未开启。请生成令牌并填入企业目录。"],
    waiting: ["The token has not been used yet.", "令牌还没有被使用过。"],
    counts: ["People: {{users}} · Groups: {{groups}} · Last call:", "成员：{{users}} · 群组：{{groups}} · 最近调用："],
    groups: [
      "A group grants nothing by itself. If it has a department's name, its members who have no department join that one.",
      "群组本身不授予任何权限。如果群组与某个部门同名，其中还没有部门的成员会加入该部门。",
    ],
    issue: ["Create a token", "生成令牌"],
    replace: ["Replace the token", "更换令牌"],
    replaceHint: ["Syncing stops until your directory has the new one.", "在企业目录换上新令牌之前，同步会暂停。"],
    revoke: ["Revoke the token", "吊销令牌"],
    revokeHint: ["Syncing stops. People keep their accounts.", "同步将停止，成员的账号保持不变。"],
    token: ["SCIM token", "SCIM 令牌"],
    tokenHint: [
      "It is shown only this once, and works while you are an admin.",
      "只显示这一次，在你担任管理员期间有效。",
    ],
  },
  mail: {
    title: ["Password resets", "密码重置"],
    on: [
      "People can ask for a link by e-mail on the sign-in page. You can also copy one from a person's menu.",
      "成员可以在登录页通过邮件申请链接。你也可以从成员菜单中复制链接。",
    ],
    off: [
      "This server sends no e-mail, so people ask you for a link, which you copy from their menu. Whoever runs the server can set STAFFROOM_SMTP_URL.",
      "这台服务器不发送邮件，成员需要向你索取链接，你可以从成员菜单中复制。服务器的运维人员可以设置 STAFFROOM_SMTP_URL。",
    ],
  },
  mine: {
    ssoOnly: ["Your company uses single sign-on instead of passwords.", "你的公司使用单点登录，不使用密码。"],
    none: ["You have no password. A reset link gives you one.", "你还没有密码，可以通过重置链接设置。"],
    get: ["Get a link", "获取链接"],
  },
});
