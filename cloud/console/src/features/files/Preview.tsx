import { t } from "i18next";
import { FileQuestion } from "lucide-react";
import { useCallback } from "react";

import { size } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { Markdown } from "@/ui/Markdown";

import { type Content, MAX_TEXT_BYTES } from "./content";

/** Past this, parsing would hold the page up, so Markdown shows as its source. */
const MAX_MARKDOWN_CHARS = 100_000;

export function Preview({ path, content: { text, picture } }: { path: string; content: Content }) {
  if (picture) return <Picture picture={picture} path={path} />;
  if (text === undefined)
    return (
      <Empty
        icon={FileQuestion}
        title={t("files.noPreviewTitle")}
        hint={t("files.noPreviewHint", { limit: size(MAX_TEXT_BYTES) })}
      />
    );
  if (!text) return <p className="text-muted">{t("files.emptyFile")}</p>;
  if (/\.(md|markdown)$/i.test(path) && text.length < MAX_MARKDOWN_CHARS) return <Markdown text={text} />;
  return <pre className="font-mono text-sm leading-relaxed whitespace-pre-wrap wrap-anywhere">{text}</pre>;
}

function Picture({ picture, path }: { picture: Blob; path: string }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = (image.src = URL.createObjectURL(picture));
      return () => URL.revokeObjectURL(address);
    },
    [picture],
  );
  return <img ref={show} alt={path} className="mx-auto" />;
}
