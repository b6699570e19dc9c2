import type { Codes } from "@/i18n/server";

export const codes: Codes = {
  bad_cron: "这不是可用的 Cron 表达式。需要五个字段（分 时 日 月 星期），例如 0 9 * * 1-5 表示周一至周五 09:00。",
  bad_signature: "缺少 X-Hub-Signature-256，或它与内容不符。",
  in_the_past: "这个时间已经过去了。",
  no_such_sender: "没有叫这个名字的人或员工，请填写全名。",
  not_your_trigger: "这是别人的触发器，你只能暂停或删除它。",
  paused_by_manager: "这位员工的管理者暂停了它，请联系对方恢复。",
  private_sender: "只有这位员工的管理者可以得知别人何时给它发了消息。",
  too_far_ahead: "这个时间在十年以后。",
  too_many_triggers: "触发器数量已达上限，请先删除一个。",
  too_often: "调用过于频繁，请稍后再发。",
  trigger_busy: "它的上一次运行还没有结束。",
  trigger_name_taken: "已有同名的触发器，请换个名称。",
  trigger_over: "这个触发器已结束，请新建一个。",
  webhook_paused: "这个触发器已暂停。",
  which_sender: "有多个同名对象。如果是成员，请填写其邮箱。",

  reminded: "{agent} 提醒你：{name}",
  trigger_answered: "触发器“{name}”有新结果。",
  trigger_not_done: "触发器“{name}”已到时间，但任务没有完成。原因见它的历史。",
  trigger_paused: "触发器“{name}”连续失败 {count} 次，已暂停。",
  webhook_readdressed: "Webhook“{name}”现在归你负责，地址已更换。请把新地址提供给调用它的服务。",
};
