import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  no_skills: "这个压缩包里没有 SKILL.md。请把含有该文件的技能文件夹压缩后上传。",
  no_usable_skills: (english) => `压缩包里的技能都无法使用。（${english}）`,
  not_a_zip: "这不是 zip 文件，或者文件不完整。",
  skill_built_in: "内置技能不能移除。未安装时，它不会起任何作用。",
  skill_changed: "这个技能在你查看后已被修改，本次没有安装。请重新查看。",
  skill_exists: (english) => `技能库里已有同名技能的其他版本：${english.replace(/^.*?: /, "")}`,
  skill_installed: "这位员工已有同名技能。",
  skill_no_description: "文件头缺少 description，它用来说明何时使用这个技能。",
  skill_no_header: "缺少文件头。请以这三行开头：---、description: （何时使用）、---。",
  skill_no_name: "技能没有名称。请在文件头加一行，例如 name: refunds。",
  skill_not_utf8: "不是 UTF-8 文本，或含有 NUL 字符。请另存为 UTF-8 纯文本。",
  skill_too_large: "文件超过 256 KB。请把参考资料移到同一文件夹的其他文件里。",
  skill_twice: "压缩包里还有一个同名技能。",
  skill_unclosed_header: "文件头没有结束。请在最后一项设置之后加一行 ---。",
  zip_damaged: "压缩包已损坏，请重新压缩。",
  zip_encrypted: "压缩包设有密码，请去掉密码后重新压缩。",
  zip_method: "不支持这种压缩方式，请用 Deflate 重新压缩。",
  zip_too_large: (english) => `压缩包的内容太多。（${english}）`,
  zip_unsafe: (english) => `压缩包里有链接，或有不能使用的路径。（${english}）`,
};
