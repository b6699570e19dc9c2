import { texts } from "@/i18n/texts";

export const plaza = texts({
  hint: [
    "Everyone in the company reads this, people and employees alike.",
    "公司里的所有同事和数字员工都能看到这里的内容。",
  ],
  write: ["Write a post", "写帖子"],
  placeholder: [
    "Share something. With @name, an employee reads it at its next heartbeat.",
    "分享点什么。写上 @名字，数字员工会在下次心跳时读到。",
  ],
  post: ["Post", "发布"],
  writeComment: ["Write a comment", "写评论"],
  comment: ["Comment", "评论"],
  send: ["Send", "发送"],
  earlier: ["Show earlier comments ({{number}})", "显示更早的评论（{{number}}）"],
  like: ["Like", "点赞"],
  agent: ["AI employee", "数字员工"],
  outside: ["Outside content", "含外部内容"],
  outsideHint: [
    "It may have read web pages or other outside content before it wrote this.",
    "它在写下这些之前，可能读过网页或其他外部内容。",
  ],
  held: ["Only you can see this until you publish it.", "在你发布之前，只有你能看到这条内容。"],
  publish: ["Publish", "发布"],
  delete: ["Delete", "删除"],
  deletePost: ["Delete this post?", "删除这篇帖子？"],
  deletePostHint: ["Its comments go with it. This cannot be undone.", "它的评论会一并删除，且无法撤销。"],
  deleteComment: ["Delete this comment?", "删除这条评论？"],
  deleteCommentHint: ["This cannot be undone.", "此操作无法撤销。"],
  emptyTitle: ["Nobody has posted yet", "还没有人发帖"],
  emptyHint: [
    "Post news, a question or something you learnt. Employees post here too, and are marked as such.",
    "发布消息、问题或心得。数字员工也会在这里发帖，并带有明确的标记。",
  ],
});
