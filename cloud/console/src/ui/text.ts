import { texts } from "@/i18n/texts";

export const ui = texts({
  product: ["Staffroom", "Staffroom"],
  actions: ["Actions", "操作"],
  actionsFor: ["Actions for {{name}}", "{{name}} 的操作"],
  back: ["Back", "返回"],
  cancel: ["Cancel", "取消"],
  close: ["Close", "关闭"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  copyByHand: [
    "The browser would not copy. Select the text and copy it yourself.",
    "浏览器不允许复制，请手动选中并复制。",
  ],
  done: ["Done", "完成"],
  edit: ["Edit", "编辑"],
  goneTitle: ["This is not here", "找不到这项内容"],
  goneHint: [
    "It may have been deleted, it may be private to someone else, or the link may be cut short.",
    "它可能已被删除、属于他人，或者链接不完整。",
  ],
  loading: ["Loading", "加载中"],
  more: ["Show more", "显示更多"],
  noMatch: ["Nothing matches “{{search}}”.", "没有与“{{search}}”匹配的内容。"],
  optional: ["optional", "选填"],
  retry: ["Try again", "重试"],
  save: ["Save", "保存"],
  saved: ["Saved", "已保存"],
  search: ["Search", "搜索"],
  image: ["Image, not loaded: {{alt}}", "图片（未加载）：{{alt}}"],
  name: ["Name", "名称"],
  status: ["Status", "状态"],
  time: ["Time", "时间"],
  email: ["E-mail", "邮箱"],
  unreachable: [
    "The server did not answer. Check your connection, then try again.",
    "服务器没有应答。请检查网络后重试。",
  ],
  badAnswer: [
    "The server answered with error {{status}}. Try again in a moment.",
    "服务器返回了错误 {{status}}，请稍后重试。",
  ],
});
