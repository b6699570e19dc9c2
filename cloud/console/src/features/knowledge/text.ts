import { texts } from "@/i18n/texts";

export const knowledge = texts({
  hint: [
    "What employees look up and cite when they are asked about the company.",
    "员工在回答有关公司的问题时，会查阅并引用这里的内容。",
  ],
  everyones: ["Company-wide", "全公司"],
  forEveryone: ["Everyone can read it", "所有人可读"],
  forDepartments: ["For {{names}}", "面向 {{names}}"],
  forEditors: ["Only its editors and admins", "仅编辑者和管理员可读"],
  add: ["Add a restricted folder", "添加受限文件夹"],
  addHint: [
    "An employee uses it only while it works for people who may read it, and only if its own owner may.",
    "只有当员工在为有权阅读的人工作、且它的负责人也有权阅读时，它才会使用这个文件夹。",
  ],
  create: ["Add the folder", "添加文件夹"],
  departmentsHint: ["They read it, and so do the departments inside them.", "所选部门及其下级部门可以阅读。"],
  editors: ["Editors", "编辑者"],
  editorsHint: ["They can add and change files. So can admins.", "他们可以添加和修改文件，管理员也可以。"],
  access: ["Access", "访问权限"],
  accessTitle: ["Access to {{name}}", "{{name}} 的访问权限"],
  remove: ["Remove", "移除"],
  removeTitle: ["Remove {{name}}?", "移除 {{name}}？"],
  removeHint: ["Its files and their history go for good.", "其中的文件及其历史版本将被永久删除。"],
  profile: ["Company profile", "公司简介"],
  profileHint: [
    "Every employee has this in mind in every conversation, so keep it short.",
    "每位员工在每次对话中都会参考这段内容，请尽量简短。",
  ],
  profileLabel: ["About the company", "公司介绍"],
  profileExample: [
    "What you sell and to whom, where you are, and the words that you use among yourselves.",
    "公司做什么、客户是谁、位于何处，以及内部常用的说法。",
  ],
});
