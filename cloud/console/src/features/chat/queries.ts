import { useInfiniteQuery, useQuery } from "@tanstack/react-query";

import { api, data } from "@/api/client";
import { refresh } from "@/api/queries";

const at = (id: string) => ({ path: { conversation_id: id } });

export const useConversation = (id: string) =>
  useQuery({
    queryKey: ["conversation", id],
    queryFn: () => data(api.GET("/api/conversations/{conversation_id}", { params: at(id) })),
  });

export const useMessages = (id: string) =>
  useInfiniteQuery({
    queryKey: ["messages", id],
    queryFn: ({ pageParam: cursor }) =>
      data(
        api.GET("/api/conversations/{conversation_id}/messages", {
          params: { ...at(id), query: { cursor, limit: 60 } },
        }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => ({
      lines: pages.toReversed().flatMap((page) => page.items),
      runs: pages.flatMap((page) => page.runs),
    }),
  });

export async function postMessage(id: string, text: string) {
  await api.POST("/api/conversations/{conversation_id}/messages", { params: at(id), body: { text } });
  void refresh("messages", id);
}

export const stop = (id: string) => api.POST("/api/conversations/{conversation_id}/stop", { params: at(id) });
