import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";

import { api, data, type Schema } from "@/api/client";
import { refresh } from "@/api/queries";

export type Server = Schema<"McpServerOut">;

export const at = ({ id }: { id: string }) => ({ path: { mcp_server_id: id } });

export const useServer = (id: string) =>
  useQuery({
    queryKey: ["mcp", "server", id],
    queryFn: () => data(api.GET("/api/mcp/servers/{mcp_server_id}", { params: at({ id }) })),
  });

/** A server that is slow to start finishes after the request that added it. */
export function useWatchWhileConnecting(servers: (Server | undefined)[] = []) {
  const connecting = servers.some((server) => server?.status === "connecting");
  useEffect(() => {
    if (!connecting) return;
    const timer = setInterval(() => void refresh("mcp"), 1000);
    return () => {
      clearInterval(timer);
      void refresh("mcp");
    };
  }, [connecting]);
}
