import { useInfiniteQuery, useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";

export type Group = Schema<"GroupWithMembers">;

const WHILE_WORKING_MS = 2000;

export const at = ({ id }: { id: string }) => ({ path: { group_id: id } });

export const useGroup = (id: string) =>
  useQuery({
    queryKey: ["groups", id],
    queryFn: () => data(api.GET("/api/groups/{group_id}", { params: at({ id }) })),
  });

export const useGroupMessages = (group: Group) =>
  useInfiniteQuery({
    queryKey: ["groups", group.id, "messages"],
    queryFn: ({ pageParam: cursor }) =>
      data(api.GET("/api/groups/{group_id}/messages", { params: { ...at(group), query: { cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => ({ items: pages.toReversed().flatMap((page) => page.items), working: pages[0]!.working }),
    // A run's end is announced to the group, but not its steps.
    refetchInterval: ({ state }) => (state.data?.pages[0]?.working.length ? WHILE_WORKING_MS : false),
  });
