import { texts } from "@/i18n/texts";

export const web = texts({
  search: ["Web search", "网页搜索"],
  searchHint: [
    "What employees search for goes to this provider. Search is off until you choose.",
    "员工的搜索词会发送给所选的服务商。在你选择之前，搜索处于关闭状态。",
  ],
  providers: {
    searxng: {
      name: ["SearXNG", "SearXNG"],
      hint: ["A server of your own, which asks other engines.", "自建的服务，由它向其他搜索引擎查询。"],
    },
    tavily: {
      name: ["Tavily", "Tavily"],
      hint: ["Made for agents, with longer extracts. Needs a key.", "为智能体设计，摘要更长。需要密钥。"],
    },
    brave: {
      name: ["Brave", "Brave"],
      hint: ["An index of its own. Needs a key.", "拥有独立的索引。需要密钥。"],
    },
    duckduckgo: {
      name: ["DuckDuckGo", "DuckDuckGo"],
      hint: ["Needs no key, but may turn a busy server away.", "无需密钥，但搜索频繁时可能被拒绝。"],
    },
    off: {
      name: ["No search", "不使用搜索"],
      hint: ["Employees can still read a page by its address.", "员工仍可按网址阅读网页。"],
    },
  },
  address: ["Address", "地址"],
  addressHint: [
    "Its settings.yml must list json under search.formats.",
    "其 settings.yml 的 search.formats 中需包含 json。",
  ],
  addressExample: ["https://search.example.com", "https://search.example.com"],
  key: ["API key", "API 密钥"],
  keyKept: ["Leave it empty to keep the stored key.", "留空则沿用已保存的密钥。"],
  trial: ["Try a search", "试搜一下"],
  trialHint: ["What an employee would get from {{provider}}.", "看看员工会从 {{provider}} 得到什么。"],
  query: ["Search for", "搜索词"],
  found: ["Results: {{hits}}, in {{time}} ms.", "{{hits}} 条结果，用时 {{time}} 毫秒。"],
  browser: ["Browser", "浏览器"],
  browserHint: [
    "For pages that need JavaScript, clicks or forms. An employee asks before it types into a page or submits anything.",
    "用于需要 JavaScript、点击或表单的网页。员工在输入或提交之前会先请求审批。",
  ],
  ready: ["Chromium is installed on the server.", "服务器上已安装 Chromium。"],
  unsandboxed: [
    "Chromium is installed, but runs without its own sandbox. Run the server as a user other than root, where user namespaces are allowed.",
    "已安装 Chromium，但它自带的沙箱未启用。请以非 root 用户运行服务器，并允许用户命名空间。",
  ],
  missing: [
    "The server has no Chromium. Install it there, or set STAFFROOM_CHROMIUM to its path. Reading pages works without it.",
    "服务器上没有 Chromium。请安装，或用 STAFFROOM_CHROMIUM 指定其路径。阅读网页不需要它。",
  ],
});
