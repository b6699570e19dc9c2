import { useInfiniteQuery, useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";
import { refresh } from "@/api/queries";
import { saveAs } from "@/lib/download";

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

export interface Outgoing {
  text: string;
  files: File[];
}

const upload = (id: string, file: File) =>
  data(
    api.POST("/api/conversations/{conversation_id}/attachments", {
      params: { ...at(id), query: { name: file.name } },
      headers: { "content-type": "application/octet-stream" },
      body: file as never, // The API's description leaves a raw body out.
      bodySerializer: () => file,
    }),
  );

export async function download(id: string, attachment: Schema<"Attachment">) {
  const { response } = await api.GET("/api/conversations/{conversation_id}/attachments/{attachment_id}", {
    params: { path: { conversation_id: id, attachment_id: attachment.id } },
    parseAs: "stream",
  });
  await saveAs(attachment.name, response);
}

export const useContextOf = (id: string) =>
  useQuery({
    queryKey: ["messages", id, "context"],
    queryFn: () => data(api.GET("/api/conversations/{conversation_id}/context", { params: at(id) })),
    gcTime: 0,
  });

export const deleteConversation = (id: string) =>
  api.DELETE("/api/conversations/{conversation_id}", { params: at(id) });

export const deleteMessage = (id: string, messageId: string) =>
  api.DELETE("/api/conversations/{conversation_id}/messages/{own_message_id}", {
    params: { path: { conversation_id: id, own_message_id: messageId } },
  });

export async function postMessage(id: string, { text, files }: Outgoing) {
  const uploaded = await Promise.all(files.map((file) => upload(id, file)));
  const body = { text, attachment_ids: uploaded.map((attachment) => attachment.id) };
  await api.POST("/api/conversations/{conversation_id}/messages", { params: at(id), body });
  void refresh("messages", id);
}

export const stop = (id: string) => api.POST("/api/conversations/{conversation_id}/stop", { params: at(id) });
