import { useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";

export type Department = Schema<"DepartmentInTree">;

/** Each department comes before those in it. */
export const useDepartments = () =>
  useQuery({ queryKey: ["departments"], queryFn: () => data(api.GET("/api/departments")) });

/** A department and all below it. */
export function branch(all: Department[], top: Department) {
  const rest = all.slice(all.findIndex(({ id }) => id === top.id) + 1);
  const end = rest.findIndex(({ depth }) => depth <= top.depth);
  return [top, ...(end < 0 ? rest : rest.slice(0, end))];
}
