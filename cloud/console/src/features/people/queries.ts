import { useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";
import { everything } from "@/api/lists";

export type Person = Schema<"ListedPerson">;

export const at = ({ id }: { id: string }) => ({ path: { person_id: id } });

export const usePeople = (role?: Schema<"Role">) =>
  useQuery({
    queryKey: ["people", "all", role],
    queryFn: () => everything((query) => api.GET("/api/users", { params: { query: { ...query, role } } })),
  });

export const usePerson = (id?: string | null) =>
  useQuery({
    queryKey: ["people", "one", id],
    queryFn: () => data(api.GET("/api/users/{person_id}", { params: at({ id: id! }) })),
    enabled: Boolean(id),
  });

export const change = (person: Person, body: Schema<"PersonChange">) =>
  api.PATCH("/api/users/{person_id}", { params: at(person), body });
