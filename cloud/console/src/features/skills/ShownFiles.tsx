import { t } from "i18next";
import { ChevronRight } from "lucide-react";
import { useState } from "react";

import type { Schema } from "@/api/client";
import { size } from "@/lib/format";

type Shown = Schema<"ShownFile">;

const MAX_OPEN_FILES = 6;

/** As source, because rendered Markdown would hide comments and link targets that a model still reads. */
export function ShownFiles({ files, folded }: { files: Shown[]; folded?: boolean }) {
  return (
    <div className="divide-y overflow-hidden rounded-md border">
      {files.map((file, at) => (
        <ShownFile key={file.path} file={file} open={!folded && (at === 0 || files.length <= MAX_OPEN_FILES)} />
      ))}
    </div>
  );
}

function ShownFile({ file, open }: { file: Shown; open: boolean }) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details open={isOpen} className="group/file" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex items-center gap-2 px-3 py-2 text-sm -outline-offset-2">
        <ChevronRight className="text-muted group-open/file:rotate-90" />
        <span className="min-w-0 grow font-medium wrap-anywhere">{file.path}</span>
        <span className="shrink-0 text-xs text-muted tabular-nums">{size(file.size)}</span>
      </summary>
      {isOpen && (
        <pre tabIndex={0} className="code max-h-80 rounded-none border-t -outline-offset-2">
          {file.text ?? <span className="font-sans text-muted">{t("skills.notText")}</span>}
        </pre>
      )}
    </details>
  );
}
