import { t } from "i18next";
import { Plug, Plus } from "lucide-react";
import { Link, useNavigate } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useAdding, useParameter } from "@/lib/address";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { byId, type Column, Table } from "@/ui/Table";

import { AddServer } from "./AddServer";
import { AudienceSummary } from "./Audience";
import { type Server, useWatchWhileConnecting } from "./queries";
import { Registry } from "./Registry";
import { ServerActions } from "./ServerActions";
import { ServerPage } from "./ServerPage";
import { addressOf, lastError, Status } from "./Status";

export function McpServers() {
  const [id] = useParameter("server");
  return id ? <ServerPage key={id} id={id} /> : <AllServers />;
}

function AllServers() {
  const adding = useAdding();
  const navigate = useNavigate();
  const servers = useListing(["mcp", "list"], (query) => api.GET("/api/mcp/servers", { params: { query } }));
  useWatchWhileConnecting(servers.items);
  const columns: Column<Server>[] = [
    { title: t("mcp.server"), kind: "main", cell: (server) => <Heading server={server} /> },
    { title: t("ui.status"), cell: (server) => <Status server={server} /> },
    {
      title: t("mcp.tools"),
      cell: ({ tool_count, unclassed_count }) => (
        <span className="flex items-center gap-2 text-sm">
          {t("mcp.toolCount", { count: tool_count })}
          {unclassed_count > 0 && <Badge tone="warning">{t("mcp.unclassedCount", { n: unclassed_count })}</Badge>}
        </span>
      ),
    },
    { title: t("mcp.audience"), kind: "extra", cell: (server) => <AudienceSummary server={server} /> },
    { title: t("ui.actions"), kind: "actions", cell: (server) => <ServerActions server={server} /> },
  ];
  const add = (
    <Button look="primary" icon={Plus} className="ms-auto" onClick={adding.open}>
      {t("mcp.add")}
    </Button>
  );
  const empty = (
    <Empty icon={Plug} title={t("mcp.emptyTitle")} hint={t("mcp.emptyHint")}>
      {add}
    </Empty>
  );
  const show = (added: Server[]) => (added.length === 1 ? void navigate(`?server=${added[0]!.id}`) : adding.close());
  return (
    <>
      <List of={servers} empty={empty} filters={Boolean(servers.items?.length || servers.searched) && add}>
        {(rows) => <Table stacked rows={rows} columns={columns} rowKey={byId} />}
      </List>
      <Registry />
      {adding.isOpen && <AddServer onAdded={show} onClose={adding.close} />}
    </>
  );
}

function Heading({ server }: { server: Server }) {
  return (
    <Link to={`?server=${server.id}`} className="group block">
      <p className="truncate font-medium group-hover:underline">{server.name}</p>
      <p className="truncate text-sm text-muted">{addressOf(server)}</p>
      {server.error && (
        <p className="line-clamp-2 text-sm wrap-anywhere whitespace-normal text-danger">{lastError(server)}</p>
      )}
    </Link>
  );
}
