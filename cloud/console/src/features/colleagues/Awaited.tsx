import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Hourglass } from "lucide-react";
import { Link } from "react-router";

import { api, data, type Schema } from "@/api/client";

/** The tasks that a chat waits for. Only a chat that has set one asks. */
export function useAwaited(conversation_id: string, lines: Schema<"Line">[] = []) {
  const query = useQuery({
    queryKey: ["messages", conversation_id, "tasks"],
    queryFn: () =>
      data(api.GET("/api/conversations/{conversation_id}/tasks", { params: { path: { conversation_id } } })),
    enabled: lines.some(({ step }) => step?.tool.endsWith("_to_agent")),
    retry: false,
  });
  return query.data?.items ?? [];
}

export function Awaited({ tasks }: { tasks: Schema<"OpenTask">[] }) {
  return tasks.map(({ id, agent_name: name }) => (
    <Link key={id} to={`/runs/${id}`} className="flex items-center gap-2 ps-10 text-sm text-muted hover:underline">
      <Hourglass />
      {t("colleagues.awaited", { name })}
    </Link>
  ));
}
