import { texts } from "@/i18n/texts";

export const sandbox = texts({
  title: ["This server's sandbox", "本服务器的沙箱"],
  hint: [
    "Employees run code here, on a copy of their files and with no network. Each laptop finds a sandbox of its own.",
    "员工在这里运行代码，只使用文件的副本，且无法联网。每台电脑各自使用自己的沙箱。",
  ],
  inUse: ["In use", "使用中"],
  none: ["No sandbox works here, so employees cannot run code.", "这里没有可用的沙箱，员工无法运行代码。"],
  kinds: { docker: ["Docker", "Docker"], bubblewrap: ["bubblewrap", "bubblewrap"], monty: ["Monty", "Monty"] },
  about: {
    docker: ["Each job gets a container of its own.", "每个任务都有独立的容器。"],
    bubblewrap: ["Each job gets Linux namespaces of its own.", "每个任务都有独立的 Linux 命名空间。"],
    monty: ["It runs only a subset of Python, without libraries.", "只能运行 Python 的一个子集，不能使用第三方库。"],
  },
  languages: ["Languages", "语言"],
  names: { python: ["Python", "Python"], bash: ["Bash", "Bash"], node: ["Node.js", "Node.js"] },
  libraries: ["Python libraries", "Python 库"],
  time: ["Time", "时间"],
  timeValue: ["{{usual}} seconds, or up to {{most}} on request", "{{usual}} 秒，最多可申请 {{most}} 秒"],
  memory: ["Memory", "内存"],
  disk: ["Disk", "磁盘"],
  processes: ["Processes", "进程数"],
  saved: ["Saved from one job", "单个任务可保存"],
  savedValue: ["{{files}} files, {{size}} in all", "{{files}} 个文件，共 {{size}}"],
  atOnce: ["Jobs at once", "同时运行的任务"],
  try: ["Check and try it", "检查并试运行"],
  worked: ["{{language}} read and wrote a file in {{ms}} ms.", "{{language}} 读写文件成功，用时 {{ms}} 毫秒。"],
  failed: ["{{language}} did not work.", "{{language}} 运行失败。"],
  stronger: ["Stronger sandboxes", "更强的沙箱"],
  others: ["Sandboxes", "各种沙箱"],
  strongerHint: [
    "Whoever runs the server can set one up. Check again afterwards.",
    "可以请服务器的运维人员配置，完成后再检查一次。",
  ],
  obstacles: {
    not_linux: ["It needs Linux.", "它只能在 Linux 上运行。"],
    not_installed: ["It is not installed. On Debian or Ubuntu:", "尚未安装。在 Debian 或 Ubuntu 上执行："],
    no_engine: [
      "No Docker engine answers. Start one that the server's user may use, then build the image:",
      "没有 Docker 引擎应答。请启动一个服务器用户有权使用的引擎，然后构建镜像：",
    ],
    no_image: ["The engine answers, but lacks the image. Build it:", "引擎有应答，但缺少镜像。请构建："],
    failed: [
      "It is installed, but a test job failed. The system may forbid the namespaces or limits that it needs.",
      "已安装，但测试任务失败。系统可能禁用了它所需的命名空间或资源限制。",
    ],
    not_chosen: [
      "STAFFROOM_SANDBOX is set to “{{choice}}”. Unset it and restart the server to get the strongest that works.",
      "STAFFROOM_SANDBOX 已设为“{{choice}}”。取消该设置并重启服务器，即可使用可用的最强沙箱。",
    ],
  },
});
