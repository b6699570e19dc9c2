import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { createContext, use } from "react";

import { api, data, type Schema } from "@/api/client";
import { saveAs } from "@/lib/download";

export type Volume = Schema<"VolumeOut">;

export const VolumeContext = createContext<Volume | null>(null);
export const useVolume = () => use(VolumeContext) as Volume;

export const useVolumeById = (id: string) =>
  useQuery({
    queryKey: ["volumes", id],
    queryFn: () => data(api.GET("/api/volumes/{volume_id}", { params: { path: { volume_id: id } } })),
  });

export const isEveryones = ({ mount }: Volume) => mount === "knowledge";
export const titleOf = (volume: Volume) => (isEveryones(volume) ? t("knowledge.everyones") : volume.name);

/** A workspace's reader can at least make a copy of their own. */
export const isWritable = ({ kind, can_change_shared }: Volume) => kind === "workspace" || can_change_shared;

export const at = ({ id }: Volume) => ({ path: { volume_id: id } });
export const fileAt = ({ id }: Volume, path: string) => ({ volume_id: id, path });

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const within = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);

export const folderLink = ({ id }: Volume, folder: string) =>
  `/files/${id}${folder && `?${new URLSearchParams({ folder })}`}`;
export const fileLink = ({ id }: { id: string }, path: string, line?: number) =>
  `/files/${id}/file?${new URLSearchParams(line ? { path, line: `${line}` } : { path })}`;

interface Writing {
  scope?: Schema<"Scope">;
  /** The revision that was edited, or 0 for a file that must be new. */
  basedOn?: number;
  signal?: AbortSignal;
}

export function write(volume: Volume, path: string, content: Blob, { scope, basedOn, signal }: Writing) {
  const params = { path: fileAt(volume, path), query: { scope }, header: { "if-match": basedOn?.toString() } };
  return data(
    api.PUT("/api/volumes/{volume_id}/files/{path}", {
      params,
      signal,
      headers: { "content-type": "application/octet-stream" },
      body: content as never, // The API's description leaves a raw body out.
      bodySerializer: () => content,
    }),
  );
}

export async function download(volume: Volume, path: string, revision?: number) {
  const params = { path: fileAt(volume, path), query: { revision } };
  const { response } = await api.GET("/api/volumes/{volume_id}/files/{path}", { params, parseAs: "stream" });
  await saveAs(nameOf(path), response);
}

export const restore = (volume: Volume, revision: number) =>
  data(api.POST("/api/volumes/{volume_id}/restore", { params: at(volume), body: { revision } }));
