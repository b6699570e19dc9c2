import { texts } from "@/i18n/texts";

export const pages = texts({
  hint: ["Anyone who has a page's link can open it, without signing in.", "任何拿到链接的人都能打开页面，无需登录。"],
  page: ["Page", "页面"],
  by: ["Published by", "发布者"],
  for: ["For", "发起人"],
  when: ["Published", "发布时间"],
  open: ["Open", "打开"],
  link: ["Link", "链接"],
  showLink: ["Show link", "显示链接"],
  takeDown: ["Take down", "撤下"],
  takeDownTitle: ["Take down “{{title}}”?", "撤下“{{title}}”？"],
  takeDownHint: [
    "Its link stops working at once, and for good. The file in the workspace stays.",
    "链接会立即永久失效。工作区中的文件不受影响。",
  ],
  emptyTitle: ["Nothing is published", "还没有已发布的页面"],
  emptyHint: [
    "Ask an employee to publish a report as a page. You get a link to share, and can take it down here.",
    "让数字员工把报告发布成页面，即可得到一个可分享的链接，并可随时在这里撤下。",
  ],
});
