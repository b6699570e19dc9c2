import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";

import type { Stretch } from "./stretches";

export type Spend = Omit<Schema<"SpendAtTime">, "start">;
export type Allowance = Schema<"Allowance">;

export const tokensOf = (spend: Spend) => spend.input_tokens + spend.output_tokens;

export const useLimits = () => useQuery({ queryKey: ["limits"], queryFn: () => data(api.GET("/api/limits")) });

export const useOwnAllowance = () =>
  useQuery({ queryKey: ["limits", "me"], queryFn: () => data(api.GET("/api/limits/me")) });

export const changeLimits = (body: Schema<"CompanyLimits">) => api.PATCH("/api/limits", { body });

export const useSeries = (stretch: Stretch, agent_id?: string) =>
  useQuery({
    queryKey: ["usage", "series", stretch, agent_id],
    queryFn: async () => {
      const { items } = await data(api.GET("/api/usage/series", { params: { query: { ...stretch, agent_id } } }));
      return { stretch, items };
    },
    placeholderData: keepPreviousData,
  });
