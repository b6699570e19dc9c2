import { useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";
import { everything } from "@/api/lists";

export type Employee = Schema<"AgentOut">;

export const at = ({ id }: { id: string }) => ({ path: { agent_id: id } });

export const useEmployee = (id: string) =>
  useQuery({
    queryKey: ["agents", id],
    queryFn: () => data(api.GET("/api/agents/{agent_id}", { params: at({ id }) })),
  });

export const useEmployees = () =>
  useQuery({
    queryKey: ["agents", "all"],
    queryFn: () => everything((query) => api.GET("/api/agents", { params: { query } })),
  });

export const change = (employee: Employee, body: Schema<"AgentChange">) =>
  api.PATCH("/api/agents/{agent_id}", { params: at(employee), body });
