import clsx from "clsx";
import { type KeyboardEvent, useRef } from "react";

import { useDraft } from "@/lib/drafts";
import { count } from "@/lib/format";
import { Button } from "@/ui/Button";
import { CONTROL } from "@/ui/Field";
import { useAction } from "@/ui/toasts";

const MAX_CHARS = 4000;

interface Props {
  /** What is typed is kept under this name until it is sent. */
  draft: string;
  label: string;
  placeholder?: string;
  submit: string;
  autoFocus?: boolean;
  send: (content: string) => Promise<unknown>;
}

export function Writer({ draft, label, placeholder = label, submit, autoFocus, send }: Props) {
  const [text, setText] = useDraft(`plaza/${draft}`);
  const sending = useAction(send, () => setText(""));
  const busy = useRef(false);
  const length = [...text.trim()].length;
  const fits = length > 0 && length <= MAX_CHARS;

  function finish() {
    if (busy.current || !fits) return;
    busy.current = true;
    sending.mutate(text, { onSettled: () => (busy.current = false) });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.nativeEvent.isComposing) finish();
  }

  return (
    <div className="flex flex-col gap-2">
      <textarea
        aria-label={label}
        placeholder={placeholder}
        autoFocus={autoFocus}
        readOnly={sending.isPending}
        className={clsx(CONTROL, "field-sizing-content max-h-80 min-h-16 resize-none py-2")}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="flex items-center justify-end gap-3">
        {length > MAX_CHARS * 0.9 && (
          <span className={clsx("text-xs tabular-nums", fits ? "text-muted" : "text-danger")}>
            {count(length)} / {count(MAX_CHARS)}
          </span>
        )}
        <Button look="primary" disabled={!fits} busy={sending.isPending} onClick={finish}>
          {submit}
        </Button>
      </div>
    </div>
  );
}
