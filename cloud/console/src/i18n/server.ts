import { usePreferences } from "@/lib/preferences";

/** The server writes its errors and notices in English, each with a code. A function keeps their particulars. */
const CHINESE: Record<string, string | ((english: string) => string)> = {
  admins_only: "你的权限不够，请联系管理员。",
  already_decided: "已经有人处理了这项请求。",
  already_set_up: "这台服务器已完成设置，请直接登录。",
  approval_cancelled: "发起这项请求的任务已停止。",
  approval_expired: "这项请求已过期，没有执行任何操作。",
  crashed: "Staffroom 内部出错，详情见日志。",
  cut_off: "回复达到模型的长度上限，被截断了。",
  database_away: "数据库暂时无法访问，请稍后重试。",
  disabled: "这个账号已被停用，请联系管理员。",
  email_taken: "公司里已有人使用这个邮箱。",
  invalid: (english) => `填写的内容有误：${english}`,
  invitation_gone: "这份邀请已过期或已被使用，请让管理员重新邀请。",
  key_needed: "请重新输入密钥：已保存的密钥不会发往新地址。",
  laptop_owner: "电脑上的员工不能更换负责人。",
  laptop_replaced: "任务完成前，桌面应用被重新连接。如有需要，请再发一次。",
  managers_only: "只有这位员工的负责人或管理员可以这样做。",
  model_broke_off: "模型的回复中断了，请再发一次。",
  model_busy: (english) => `模型服务商繁忙或出错，请稍后再试。（${english}）`,
  model_garbled: "这个地址的应答不符合 OpenAI 接口，请检查地址。",
  model_key: "模型服务商拒绝了这个密钥。管理员可以在“模型”中更换。",
  model_refused: (english) => `模型服务商拒绝了请求。（${english}）`,
  model_silent: "模型停止了应答，请再发一次。",
  model_unreachable: (english) => `连不上模型，请检查地址和网络。（${english}）`,
  no_model: "公司还没有模型。管理员可以在“模型”中添加。",
  not_approver: "这项请求要由员工的负责人处理。",
  not_found: "找不到这项内容。它可能已被删除，或者你无权查看。",
  out_of_budget: "这位员工今天的预算已用完。管理员可以在员工设置中调高。",
  out_of_rounds: "已达到单次任务的步数上限。再发一条消息即可继续。",
  owner_only: "这台电脑已有镜像文件夹，只有机主可以为它签发密钥。",
  own_account: "你不能停用自己的账号。",
  own_role: "请让另一位管理员修改你的角色，以免公司没有管理员。",
  path_taken: (english) => `这个名称不能使用，请换一个。（${english}）`,
  quiet: "已完成，没有回复。",
  read_only: "镜像跟随电脑上的文件夹，请在电脑上修改文件。",
  sample_company: "示例公司只使用脚本模型。请在你自己的公司里添加真实模型。",
  signed_out: "请重新登录。",
  stale: "这个文件在你打开后已被修改，本次没有保存。",
  stopped: "已停止。",
  too_many_attempts: "失败次数过多，请 15 分钟后再试。",
  too_many_hops: "这段对话来回次数过多，没有继续转发。",
  wrong_login: "邮箱和密码不匹配。",
  wrong_password: "当前密码不正确。",
  wrong_setup_token: "设置令牌不正确。请打开服务器启动时打印的链接。",
};

export function fromServer(code: string | null | undefined, english: string) {
  const chinese = usePreferences.getState().language === "zh-CN" && CHINESE[code ?? ""];
  return typeof chinese === "function" ? chinese(english) : chinese || english;
}
