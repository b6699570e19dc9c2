import { texts } from "@/i18n/texts";

export const memory = texts({
  searchHint: ["Your own conversations, and the files that you can see.", "搜索你自己的对话，以及你能看到的文件。"],
  searchAll: ["Search conversations and files", "搜索对话和文件"],
  searchNotes: ["Search memory", "搜索记忆"],
  where: ["Where to search", "搜索范围"],
  only: {
    all: ["Everything", "全部"],
    chats: ["Conversations", "对话"],
    files: ["Files", "文件"],
  },
  startTitle: ["Find what was said or written", "查找说过或写过的内容"],
  startHint: [
    "Type a few words, in English or Chinese. Old messages are found too, even after an employee has summarised them.",
    "输入几个中文或英文关键词。即使员工已把旧消息压缩成摘要，原文仍然可以找到。",
  ],
  nothingHint: [
    "Try other words. Files that are not UTF-8 text, such as PDF and Word, or are over 2 MB, are found by name only.",
    "请换个关键词试试。非 UTF-8 文本的文件（如 PDF、Word）和超过 2 MB 的文件只能按名称找到。",
  ],
  nothingInNotes: ["Try other words.", "请换个关键词试试。"],
  nothingTitle: ["Nothing matches “{{search}}”", "没有与“{{search}}”匹配的内容"],
  indexing: [
    "Some of it is still being indexed. More results will appear here.",
    "部分内容仍在建立索引，更多结果稍后会显示在这里。",
  ],
  results: ["Results", "搜索结果"],
  you: ["You", "你"],
  said: ["{{name}}: ", "{{name}}："],
  longTerm: ["Long-term memory", "长期记忆"],
  longTermHint: ["{{name}} has this in mind in every conversation.", "{{name}} 在每次对话中都会记得这些内容。"],
  longTermEmpty: [
    "Nothing yet. Lasting facts and preferences go here.",
    "还没有内容。可以在这里写下长期有效的事实和偏好。",
  ],
  shared: ["Everyone who can talk to {{name}} can read this.", "所有能与 {{name}} 对话的人都能看到这些内容。"],
  write: ["Write", "编写"],
  daily: ["Daily notes", "每日笔记"],
  dailyHint: [
    "A passage comes back to {{name}} when a message bears on it.",
    "当消息与某段笔记相关时，{{name}} 就会想起它。",
  ],
  noNotesTitle: ["No notes yet", "还没有笔记"],
  noNotesHint: [
    "Ask {{name}} to remember something. What it notes for you stays yours.",
    "让 {{name}} 记住一件事试试。为你记下的内容只有你能看到。",
  ],
  history: ["History", "历史版本"],
  onLaptopTitle: ["Its memory is on {{owner}}'s computer", "它的记忆保存在 {{owner}} 的电脑上"],
  onLaptopHint: [
    "It is memory.md and the memory folder in the workspace, which the desktop app's settings open. Any text editor can change them, and the server keeps no copy.",
    "即工作区中的 memory.md 和 memory 文件夹，可从桌面应用的设置中打开。任何文本编辑器都能修改，服务器不保存副本。",
  ],
});
