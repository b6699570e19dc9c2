import { t } from "i18next";
import { FileQuestion } from "lucide-react";
import { useCallback } from "react";

import { size } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { Markdown } from "@/ui/Markdown";

import { type Content, MAX_TEXT_BYTES } from "./content";

/** Past this, parsing would hold the page up, so Markdown shows as its source. */
const MAX_MARKDOWN_CHARS = 100_000;

const SOURCE = "font-mono text-sm leading-relaxed whitespace-pre-wrap wrap-anywhere";

interface Props {
  path: string;
  content: Content;
  /** Where a search found something. */
  line?: number;
}

export function Preview({ path, content: { text, picture }, line }: Props) {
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
  if (line) return <AtLine text={text} line={line} />;
  if (/\.(md|markdown)$/i.test(path) && text.length < MAX_MARKDOWN_CHARS) return <Markdown text={text} />;
  return <pre className={SOURCE}>{text}</pre>;
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "center" });

function AtLine({ text, line }: { text: string; line: number }) {
  const lines = text.split(/\r\n?|\n/).map((one) => `${one}\n`);
  return (
    <pre className={SOURCE}>
      {lines.slice(0, line - 1).join("")}
      <mark ref={reveal} className="-mx-2 block rounded-sm bg-warning-soft px-2 text-text">
        {lines[line - 1]}
      </mark>
      {lines.slice(line).join("")}
    </pre>
  );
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
