import { t } from "i18next";
import { ChevronRight } from "lucide-react";
import { useState } from "react";

import type { Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";

import { useContextOf } from "./queries";

const NEWEST_PARTS = 100;

export function ContextDialog({ conversationId, onClose }: { conversationId: string; onClose: () => void }) {
  return (
    <Dialog wide title={t("chat.context.title")} hint={t("chat.context.hint")} onClose={onClose}>
      <Loaded query={useContextOf(conversationId)}>{(context) => <Parts {...context} />}</Loaded>
    </Dialog>
  );
}

function Parts({ parts, messages_left_out: leftOut, measured_tokens: measured }: Schema<"Context">) {
  const [all, setAll] = useState(false);
  const total = parts.reduce((sum, part) => sum + part.tokens, 0);
  const opening = parts.findIndex((part) => part.source === "tools") + 1;
  const skipped = all ? 0 : Math.max(0, parts.length - opening - NEWEST_PARTS);
  const rows = parts.map((part, number) => <Row key={number} part={part} />);
  return (
    <>
      <p>
        <span className="me-2 font-medium">{t("chat.context.total", { tokens: count(total) })}</span>
        {measured !== null && (
          <span className="text-sm text-muted">{t("chat.context.measured", { tokens: count(measured) })}</span>
        )}
      </p>
      {leftOut > 0 && <Callout>{t("chat.context.leftOut", { count: leftOut })}</Callout>}
      {parts
        .filter((part) => part.characters_cut)
        .map((part, number) => (
          <Callout key={number} tone="warning">
            {t("chat.context.cut", { characters: count(part.characters_cut), name: part.name })}
          </Callout>
        ))}
      <div className="flex flex-col divide-y rounded-md border text-sm">
        {rows.slice(0, opening)}
        {skipped > 0 && (
          <Button look="quiet" onClick={() => setAll(true)}>
            {t("chat.context.more", { count: skipped })}
          </Button>
        )}
        {rows.slice(opening + skipped)}
      </div>
    </>
  );
}

function Row({ part }: { part: Schema<"Part"> }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="group" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex h-9 items-center gap-2 px-2.5 hover:bg-canvas">
        <ChevronRight className="size-3.5 text-muted transition-transform group-open:rotate-90" />
        <span className="w-28 shrink-0 truncate font-medium sm:w-40">{t(`chat.context.sources.${part.source}`)}</span>
        <span className="grow truncate text-muted">{part.name || part.text.slice(0, 200)}</span>
        <span className="shrink-0 text-muted tabular-nums">{count(part.tokens)}</span>
      </summary>
      {open && <pre className="code mx-2.5 mb-2.5 max-h-96">{part.text}</pre>}
    </details>
  );
}
