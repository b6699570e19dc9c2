import { texts } from "@/i18n/texts";

export const settings = texts({
  tabs: {
    you: ["You", "个人"],
    security: ["Security", "安全"],
    tokens: ["API tokens", "API 令牌"],
    privacy: ["Privacy", "隐私"],
    company: ["Company", "公司"],
  },
  zone: ["Time zone", "时区"],
  zoneHint: [
    "Employees read “today” and “at nine” in this zone. The console shows times in your browser's.",
    "员工按这个时区理解“今天”“九点”。控制台按浏览器的时区显示时间。",
  ],
  appearanceHint: ["Kept in this browser.", "保存在当前浏览器中。"],
  passwordHint: ["Changing it signs you out everywhere else.", "修改后，你在其他地方的登录都会失效。"],
  currentPassword: ["Current password", "当前密码"],
  newPassword: ["New password", "新密码"],
  signIns: ["Where you are signed in", "登录位置"],
  client: ["Browser or program", "浏览器或程序"],
  since: ["Since", "登录时间"],
  here: ["This browser", "当前浏览器"],
  floor: ["Minimum caution", "最低要求"],
  floorHint: [
    "No employee acts more freely than this, whatever its own settings say.",
    "无论员工自己的设置如何，都不会比这里更自由。",
  ],
  sample: ["Sample company", "示例公司"],
  sampleHint: [
    "An invented company with a scripted model. Nothing there touches yours.",
    "一家使用脚本模型的虚构公司，不会影响你的公司。",
  ],
});
