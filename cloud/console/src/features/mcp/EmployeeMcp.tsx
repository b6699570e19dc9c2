import { t } from "i18next";
import { Plug } from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { at, type Employee } from "@/features/employees/queries";
import { Badge } from "@/ui/Badge";
import { ButtonLink } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";

type Tool = Schema<"EmployeeMcpTool">;

const TONES = { L1: "neutral", L2: "neutral", L3: "warning", L4: "danger" } as const;

export function EmployeeMcp({ employee }: { employee: Employee }) {
  const { isAdmin } = useMe();
  const tools = useListing(["mcp", "employee", employee.id], (query) =>
    api.GET("/api/agents/{agent_id}/mcp-tools", { params: { ...at(employee), query } }),
  );
  if (employee.host === "external") return <Empty icon={Plug} title={t("mcp.noneTitle")} hint={t("mcp.external")} />;
  const empty = (
    <Empty icon={Plug} title={t("mcp.noneTitle")} hint={t("mcp.noneHint", { name: employee.name })}>
      {isAdmin && <ButtonLink to="/tools">{t("mcp.manage")}</ButtonLink>}
    </Empty>
  );
  return (
    <List of={tools} empty={empty}>
      {(rows) =>
        [...new Set(rows.map((tool) => tool.server_id))].map((id) => (
          <FromServer key={id} tools={rows.filter((tool) => tool.server_id === id)} />
        ))
      }
    </List>
  );
}

function FromServer({ tools }: { tools: Tool[] }) {
  const { server_id, server_name, server_failing } = tools[0]!;
  return (
    <section aria-label={server_name} className="card">
      <header className="flex items-center gap-2 px-4 py-3">
        <h2 className="min-w-0 font-semibold wrap-anywhere">{server_name}</h2>
        {server_failing && <Badge tone="danger">{t("mcp.statuses.failing")}</Badge>}
        {useMe().isAdmin && (
          <Link to={`/tools?server=${server_id}`} className="link ms-auto shrink-0 text-sm">
            {t("mcp.manageOne")}
          </Link>
        )}
      </header>
      <ul>
        {tools.map(({ id, own_name, description, level }) => (
          <li key={id} className="flex items-start gap-4 border-t px-4 py-2.5">
            <div className="min-w-0 grow">
              <p className="wrap-anywhere">{own_name}</p>
              <p className="line-clamp-2 text-sm wrap-anywhere text-muted">{description}</p>
            </div>
            <Badge tone={TONES[level]}>{t(`mcp.levels.${level}`)}</Badge>
          </li>
        ))}
      </ul>
    </section>
  );
}
