import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data, type Schema } from "@/api/client";
import { everything } from "@/api/lists";

export const useModels = (kind: Schema<"ModelKind"> = "chat") =>
  useQuery({
    queryKey: ["models", "all", kind],
    queryFn: () => everything((query) => api.GET("/api/models", { params: { query: { ...query, kind } } })),
  });

export const useProviders = () =>
  useQuery({
    queryKey: ["providers"],
    queryFn: async () => (await data(api.GET("/api/models/providers"))).items,
    staleTime: "static",
  });

export function providerName(id: string, providers: Schema<"ProviderOut">[] = []) {
  if (id === "custom") return t("models.custom");
  if (id === "sample") return t("models.scripted");
  return providers.find((provider) => provider.id === id)?.name ?? id;
}
