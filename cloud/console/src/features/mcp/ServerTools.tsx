import { t } from "i18next";
import { ChevronRight, Wrench } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { refresh } from "@/api/queries";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { useAction } from "@/ui/toasts";

import { at, type Server } from "./queries";
import { mcp } from "./text";

type Tool = Schema<"McpToolOut">;
type Class = NonNullable<Schema<"McpToolChange">["risk"]>;
type Setting = Class | "off";

const SETTINGS = Object.keys(mcp.classes satisfies Record<Setting, unknown>) as Setting[];

const options = () => SETTINGS.map((setting) => [setting, t(`mcp.classes.${setting}`)] as const);

async function set(server: Server, tools: Tool[], setting: Setting) {
  const change = setting === "off" ? { enabled: false } : { enabled: true, risk: setting };
  await api.PATCH("/api/mcp/servers/{mcp_server_id}/tools", {
    params: at(server),
    body: { tools: tools.map(({ id, fingerprint }) => ({ mcp_tool_id: id, fingerprint, ...change })) },
  });
  await refresh("mcp");
}

export function ServerTools({ server }: { server: Server }) {
  const tools = useListing(["mcp", "tools", server.id], (query) =>
    api.GET("/api/mcp/servers/{mcp_server_id}/tools", { params: { ...at(server), query } }),
  );
  const unclassed = tools.items?.filter((tool) => tool.enabled && !tool.flaw && tool.risk === "unclassed") ?? [];
  const empty = <Empty icon={Wrench} title={t("mcp.noTools")} hint={t(`mcp.noToolsHints.${server.status}`)} />;
  return (
    <List of={tools} empty={empty} filters={<ClassTogether server={server} tools={unclassed} />}>
      {(rows) => (
        <>
          <p className="text-sm text-muted">{t("mcp.classHint")}</p>
          <ul className="card divide-y">
            {rows.map((tool) => (
              <ToolRow key={tool.id} server={server} tool={tool} />
            ))}
          </ul>
        </>
      )}
    </List>
  );
}

/** Only those on screen, so a search narrows it and nothing is classed unseen. */
function ClassTogether({ server, tools }: { server: Server; tools: Tool[] }) {
  const [setting, setSetting] = useState<Setting>();
  if (tools.length < 2) return null;
  const label = t("mcp.classTogether", { n: tools.length });
  return (
    <>
      <Select
        aria-label={label}
        className="ms-auto max-sm:w-full"
        options={[["", label], ...options().slice(1)]}
        value=""
        onChange={(event) => setSetting(event.target.value as Setting)}
      />
      {setting && (
        <Confirm
          title={t("mcp.classTogetherTitle", { n: tools.length, setting: t(`mcp.classes.${setting}`) })}
          hint={tools.map((tool) => tool.own_name).join(t("mcp.comma"))}
          submit={t("ui.save")}
          action={() => set(server, tools, setting)}
          onClose={() => setSetting(undefined)}
        />
      )}
    </>
  );
}

function ToolRow({ server, tool }: { server: Server; tool: Tool }) {
  const [open, setOpen] = useState(false);
  const saving = useAction((setting: Setting) => set(server, [tool], setting));
  const setting = saving.isPending ? saving.variables : tool.enabled ? (tool.risk as Class) : "off";
  const suggested = setting === "unclassed" && (tool.suggested as Class | null);
  return (
    <li aria-label={tool.own_name} className="flex flex-wrap items-start gap-x-6 gap-y-2 p-3">
      <div className="min-w-0 grow basis-64">
        <div className="flex flex-wrap items-center gap-x-2">
          <button
            type="button"
            aria-expanded={open}
            className="group flex items-center gap-1 text-start font-medium wrap-anywhere"
            onClick={() => setOpen(!open)}
          >
            {tool.own_name}
            <ChevronRight className="size-3.5 text-muted transition-transform group-aria-expanded:rotate-90" />
          </button>
          {tool.lost_class && <Badge tone="warning">{t("mcp.lostClass")}</Badge>}
        </div>
        <p className={`text-sm wrap-anywhere text-muted ${open ? "whitespace-pre-wrap" : "line-clamp-2"}`}>
          {tool.description}
        </p>
        {tool.flaw && <p className="text-sm text-danger">{t(`mcp.flaws.${tool.flaw}`)}</p>}
        {open && !tool.flaw && (
          <pre className="code mt-2 max-h-72">{`${tool.name}\n${JSON.stringify(tool.parameters, null, 2)}`}</pre>
        )}
      </div>
      {tool.flaw ? (
        <Badge tone="danger">{t("mcp.leftOut")}</Badge>
      ) : (
        <div className="flex w-full flex-col items-start sm:w-56">
          <Select
            aria-label={t("mcp.classOf", { name: tool.own_name })}
            className="w-full"
            options={options()}
            value={setting}
            onChange={(event) => saving.mutate(event.target.value as Setting)}
          />
          {suggested && (
            <Button
              look="quiet"
              className="h-6! px-2.5! text-xs! font-normal! text-accent!"
              onClick={() => saving.mutate(suggested)}
            >
              {t("mcp.suggested", { setting: t(`mcp.classes.${suggested}`) })}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}
