import { texts } from "@/i18n/texts";

export const files = texts({
  hint: [
    "Employees' workspaces, and the folders that your laptop mirrors. Every version is kept.",
    "员工的工作区，以及你的电脑镜像的文件夹。每个版本都会保留。",
  ],
  workspace: ["Workspace", "工作区"],
  mirrorOf: ["Mirrored from {{name}}", "镜像自 {{name}}"],
  workspaceHint: [
    "The files that everyone shares, together with those that only you see.",
    "所有人共享的文件，以及只有你能看到的文件。",
  ],
  unsearchable: ["{{warning}}", "已保存，但无法读取其内容，只能按文件名找到。（{{warning}}）"],
  knowledgeHint: [
    "Employees search the text of these files, also of PDF and Office documents.",
    "员工可以搜索这些文件的内容，包括 PDF 和 Office 文档。",
  ],
  mirrorHint: [
    "A copy of a folder on {{name}}. To change a file, change it there.",
    "{{name}} 上某个文件夹的副本。如需修改，请在电脑上操作。",
  ],
  readers: ["Shared with {{names}}", "已共享给 {{names}}"],
  nobody: ["Not shared", "未共享"],
  ownCopy: [
    "Saving makes a copy that only you see. Instructions such as soul.md are for the owner or an admin to change.",
    "保存后会生成仅你可见的副本。soul.md 等指令文件只能由负责人或管理员修改。",
  ],
  emptyTitle: ["No files yet", "还没有文件"],
  emptyHint: [
    "Each cloud employee has a workspace here. A folder chosen in the desktop app appears here too.",
    "每位云端员工在这里都有一个工作区。在桌面应用中选定的文件夹也会出现在这里。",
  ],
  path: ["Path", "路径"],
  pathHint: ["Use / for folders, as in notes/plan.md.", "用 / 表示文件夹，例如 notes/plan.md。"],
  taken: ["There is already a file with that name.", "已存在同名文件。"],
  size: ["Size", "大小"],
  changed: ["Changed", "修改时间"],
  onlyYou: ["Only you", "仅你可见"],
  holdsYours: ["Has files of yours", "含你的文件"],
  emptyFolderTitle: ["Nothing here", "这里是空的"],
  emptyFolderHint: {
    workspace: ["Upload a file, or ask the employee to write one.", "上传文件，或者让员工写一个。"],
    knowledge: ["Its editors can upload handbooks, policies and price lists.", "编辑者可以上传手册、制度和价目表。"],
    mirror: ["Files appear once the laptop has synced them.", "电脑同步后，文件就会出现。"],
  },
  newFile: ["New file", "新建文件"],
  create: ["Create", "创建"],
  upload: ["Upload", "上传"],
  uploadHint: [
    "Up to {{limit}} each. A file of the same name gets a new version.",
    "每个文件最大 {{limit}}。同名文件会保存为新版本。",
  ],
  uploading: ["{{name}} ({{number}} of {{all}})", "{{name}}（第 {{number}} 个，共 {{all}} 个）"],
  uploadFailed: ["{{name}} was not uploaded, nor any file after it. {{why}}", "{{name}} 及其后的文件没有上传。{{why}}"],
  tooLarge: ["{{name}} is over {{limit}}. Nothing was uploaded.", "{{name}} 超过了 {{limit}}，没有上传任何文件。"],
  scope: ["Who sees it", "谁能看到"],
  everyone: ["Everyone who can talk to {{name}}", "所有能与 {{name}} 对话的人"],
  download: ["Download", "下载"],
  share: ["Share with everyone", "共享给所有人"],
  shareTitle: ["Share {{name}}?", "共享 {{name}}？"],
  shareHint: [
    "Your copy becomes the one that everyone who works with this employee sees.",
    "你的副本将成为所有与这位员工协作的人看到的版本。",
  ],
  delete: ["Move to the trash", "移到回收站"],
  trashed: ["{{name}} is in the trash.", "{{name}} 已移到回收站。"],
  trash: ["Trash", "回收站"],
  emptyTrashTitle: ["The trash is empty", "回收站是空的"],
  emptyTrashHint: [
    "A file that a person or an employee deletes can be brought back from here.",
    "成员或员工删除的文件都可以在这里找回。",
  ],
  restore: ["Restore", "恢复"],
  restored: ["{{name}} is restored.", "已恢复 {{name}}。"],
  history: ["History", "历史版本"],

  deleted: ["Deleted", "已删除"],

  oldVersion: ["This is an earlier version.", "这是较早的版本。"],
  toCurrent: ["Show the current one", "查看当前版本"],
  content: ["Content", "内容"],
  emptyFile: ["This file is empty.", "这个文件是空的。"],
  noPreviewTitle: ["No preview", "无法预览"],
  noPreviewHint: [
    "The console shows pictures, and UTF-8 text up to {{limit}}. Download this file to open it.",
    "控制台可以显示图片和不超过 {{limit}} 的 UTF-8 文本。请下载后打开。",
  ],
  overtaken: [
    "This file has changed since you began. Saving puts your text on top; the other version stays in the history.",
    "你开始编辑后，这个文件已被修改。保存会以你的内容为准，另一个版本仍保留在历史中。",
  ],
  tooLong: [
    "The employee's prompt holds only the first {{limit}} characters of this file. The last {{over}} are left out, from “{{from}}”. Shorten it, or move the rest into a skill.",
    "员工的提示词只包含这个文件的前 {{limit}} 个字符。从“{{from}}”起的最后 {{over}} 个字符不会包含在内。请缩短文件，或把其余内容移到技能中。",
  ],
  longMemory: [
    "The employee's prompt holds only the first {{limit}} characters of this file. The last {{over}}, from “{{from}}”, are recalled only when a message bears on them.",
    "员工的提示词只包含这个文件的前 {{limit}} 个字符。从“{{from}}”起的最后 {{over}} 个字符只在与消息相关时才会被回忆起来。",
  ],
  uploadedTooLong: [
    "{{name}} is uploaded, but the employee's prompt holds only its first {{limit}} characters.",
    "{{name}} 已上传，但员工的提示词只包含它的前 {{limit}} 个字符。",
  ],
  saveAnyway: ["Save mine", "保存我的版本"],
  sharing: ["Share", "共享"],
  sharingTitle: ["Who may read {{name}}", "谁可以读取 {{name}}"],
  sharingHint: [
    "An employee reads it only while it works for you, and can never change it.",
    "员工只在为你工作时读取它，并且永远不能修改。",
  ],
  removeMirror: ["Remove the mirror", "移除镜像"],
  removeMirrorTitle: ["Remove the mirror of {{name}}?", "移除 {{name}} 的镜像？"],
  removeMirrorHint: [
    "The cloud's copy and its history are erased. The folder on the laptop stays as it is.",
    "云端的副本和历史版本会被清除，电脑上的文件夹不受影响。",
  ],
});
