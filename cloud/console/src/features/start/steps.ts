import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import { stored } from "@/lib/stored";

const useHiddenGuides = stored<Record<string, boolean>>("guides", {});

export const hideGuide = (personId: string) => useHiddenGuides.setState({ [personId]: true });

const first = (limit: number) => ({ params: { query: { limit } } });

async function findSteps() {
  const [models, people, invitations, cloud, laptops, runs, search] = await Promise.all([
    data(api.GET("/api/models", first(1))),
    data(api.GET("/api/users", first(2))),
    data(api.GET("/api/invitations", first(1))),
    data(api.GET("/api/agents", { params: { query: { host: ["cloud"], limit: 1 } } })),
    data(api.GET("/api/agents", { params: { query: { host: ["desktop"] } } })),
    data(api.GET("/api/runs", first(1))),
    data(api.GET("/api/web/search")),
  ]);
  return [
    { name: "model", to: "/models?new", done: models.items.length > 0 },
    { name: "search", to: "/tools/web", done: search.provider !== null },
    { name: "invite", to: "/people?new", done: people.items.length + invitations.items.length > 1 },
    { name: "hire", to: "/employees?new", done: cloud.items.length > 0 },
    { name: "laptop", to: "/devices?new", done: laptops.items.some(({ device }) => device?.last_seen) },
    { name: "talk", to: "/chat/new", done: runs.items.length > 0 },
  ] as const;
}

export const useSteps = (enabled = true) =>
  useQuery({ queryKey: ["steps"], queryFn: findSteps, enabled, staleTime: 0 });

/** Whether the reader is an admin with first steps still to take. Undefined until that is known. */
export function useNeedsGuide() {
  const me = useMe();
  const hidden = useHiddenGuides((guides) => guides[me.id]);
  const applies = me.isAdmin && !me.company.is_sample && !hidden;
  const steps = useSteps(applies);
  const unfinished = steps.data?.some((step) => !step.done);
  useEffect(() => {
    if (unfinished === false) hideGuide(me.id);
  }, [unfinished, me.id]);
  return applies && !steps.isError && unfinished;
}
