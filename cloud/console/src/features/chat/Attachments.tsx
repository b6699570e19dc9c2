import { t } from "i18next";
import { Download, Paperclip, X } from "lucide-react";
import type { ReactNode } from "react";

import type { Schema } from "@/api/client";
import { size } from "@/lib/format";
import { IconButton } from "@/ui/Button";
import { useAction } from "@/ui/toasts";

import { download } from "./queries";

function Chip({ file, children }: { file: { name: string; size: number }; children: ReactNode }) {
  return (
    <li className="flex max-w-full items-center gap-2 rounded-md border bg-canvas ps-2.5 text-sm">
      <Paperclip className="size-3.5 text-muted" />
      <span className="truncate">{file.name}</span>
      <span className="shrink-0 text-xs text-muted">{size(file.size)}</span>
      {children}
    </li>
  );
}

export function Attached({ conversationId, files }: { conversationId: string; files: Schema<"Attachment">[] }) {
  const saving = useAction((file: Schema<"Attachment">) => download(conversationId, file));
  if (!files.length) return null;
  return (
    <ul className="my-0.5 flex flex-wrap gap-2">
      {files.map((file) => (
        <Chip key={file.id} file={file}>
          <IconButton
            icon={Download}
            label={t("chat.download", { name: file.name })}
            onClick={() => saving.mutate(file)}
          />
        </Chip>
      ))}
    </ul>
  );
}

export function Unsent({ files, onRemove }: { files: File[]; onRemove: (file: File) => void }) {
  if (!files.length) return null;
  return (
    <ul className="flex max-h-32 flex-wrap gap-2 overflow-y-auto px-3 pt-3">
      {files.map((file, number) => (
        <Chip key={number} file={file}>
          <IconButton icon={X} label={t("chat.detach", { name: file.name })} onClick={() => onRemove(file)} />
        </Chip>
      ))}
    </ul>
  );
}
