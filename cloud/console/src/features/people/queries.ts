import { useQuery } from "@tanstack/react-query";

import { api } from "@/api/client";
import { everything } from "@/api/lists";

export const usePeople = () =>
  useQuery({
    queryKey: ["people", "all"],
    queryFn: () => everything((query) => api.GET("/api/users", { params: { query } })),
  });
