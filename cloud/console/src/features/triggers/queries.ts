import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { at, type Employee } from "@/features/employees/queries";

export type Trigger = Schema<"TriggerOut">;
export type Kind = Trigger["type"];
export type Config = Record<string, string | number | undefined>;

export const its = ({ id }: Trigger) => ({ path: { trigger_id: id } });
export const configOf = (trigger?: Trigger) => (trigger?.config ?? {}) as Config;

export const useTriggers = (employee: Employee, live: boolean) =>
  useListing(["triggers", employee.id, live], (query) =>
    api.GET("/api/agents/{agent_id}/triggers", { params: { ...at(employee), query: { ...query, live } } }),
  );

export const useHistory = (trigger: Trigger) =>
  useListing(["triggers", trigger.id, "history"], (query) =>
    api.GET("/api/triggers/{trigger_id}/history", { params: { ...its(trigger), query } }),
  );

/** From the server, which is the one that will fire it. */
export const usePreview = (employee: Employee, type: Kind, config: Config) =>
  useQuery({
    queryKey: ["trigger preview", employee.id, type, config],
    queryFn: () =>
      data(api.POST("/api/agents/{agent_id}/triggers/preview", { params: at(employee), body: { type, config } })),
    placeholderData: keepPreviousData,
  });

export const change = (trigger: Trigger, body: Partial<Schema<"TriggerChange">>) =>
  data(api.PATCH("/api/triggers/{trigger_id}", { params: its(trigger), body }));
