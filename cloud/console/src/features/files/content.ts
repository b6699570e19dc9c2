import { useQuery } from "@tanstack/react-query";

import { api } from "@/api/client";

import { fileAt, useVolume } from "./volume";

export const MAX_TEXT_BYTES = 1024 ** 2;
const MAX_PICTURE_BYTES = 20 * 1024 ** 2;
// Not SVG, which can hold a script.
const PICTURE = /\.(png|jpe?g|gif|webp|avif)$/i;

export interface Content {
  revision: number;
  text?: string;
  picture?: Blob;
}

/** As much of a file as the console can show. */
export function useContent(path: string, revision?: number) {
  const volume = useVolume();
  return useQuery({
    queryKey: ["volumes", volume.id, "content", path, revision],
    queryFn: async (): Promise<Content> => {
      const params = { path: fileAt(volume, path), query: { revision } };
      const { response } = await api.GET("/api/volumes/{volume_id}/files/{path}", { params, parseAs: "stream" });
      return { revision: Number(response.headers.get("etag")?.replace(/\D/g, "")), ...(await read(path, response)) };
    },
    gcTime: 0,
  });
}

async function read(path: string, response: Response) {
  const isPicture = PICTURE.test(path);
  if (Number(response.headers.get("content-length")) > (isPicture ? MAX_PICTURE_BYTES : MAX_TEXT_BYTES)) {
    await response.body?.cancel();
    return {};
  }
  if (isPicture) return { picture: await response.blob() };
  // The byte-order mark stays in the text, so that saving keeps it.
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
  return text.includes("\0") || text.includes("\ufffd") ? {} : { text };
}
