import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { t } from "i18next";
import { ArrowUp } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";

import { useMe } from "@/api/me";
import { useDraft, useDraftShelf } from "@/lib/drafts";
import { isComposing, sends, touchOnly } from "@/lib/keys";
import { Avatar } from "@/ui/Avatar";
import { IconButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";

import type { Group } from "./queries";

const BEGUN_MENTION = /(?<![a-z0-9.])[@＠]([^@＠\n]*)$/i;
const MOST_OFFERED = 6;

export function GroupComposer({ group, onSend }: { group: Group; onSend: (text: string) => Promise<unknown> }) {
  const me = useMe();
  const box = useRef<HTMLTextAreaElement>(null);
  const drafts = useDraftShelf();
  const [draft, setDraft] = useDraft(group.id);
  const [caret, setCaret] = useState(0);
  const [lit, setLit] = useState(0);
  const sending = useMutation({
    mutationFn: onSend,
    scope: { id: group.id }, // In the order in which they were typed.
    onError: (_, text) => setDraft([text, drafts.read(group.id)].filter(Boolean).join("\n")),
  });
  const begun = BEGUN_MENTION.exec(draft.slice(0, caret));
  const offered = group.members
    .filter(({ id, name }) => begun && id !== me.id && name.toLowerCase().startsWith(begun[1]!.toLowerCase()))
    .sort((a, b) => Number(b.is_agent) - Number(a.is_agent))
    .slice(0, MOST_OFFERED);

  function send() {
    box.current?.focus();
    if (!draft.trim()) return;
    sending.mutate(draft);
    setDraft("");
  }

  function mention(name: string) {
    const head = `${draft.slice(0, begun!.index)}@${name} `;
    flushSync(() => setDraft(head + draft.slice(caret)));
    box.current?.focus();
    box.current?.setSelectionRange(head.length, head.length);
    setCaret(head.length);
  }

  function onKeyDown(event: KeyboardEvent) {
    const choosing = offered.length > 0 && !isComposing(event) && !event.shiftKey;
    if (choosing && ["Tab", "Enter"].includes(event.key)) mention(offered[lit % offered.length]!.name);
    else if (choosing && event.key === "ArrowDown") setLit(lit + 1);
    else if (choosing && event.key === "ArrowUp") setLit(lit + offered.length - 1);
    else if (choosing && event.key === "Escape") setCaret(0);
    else if (sends(event)) send();
    else return;
    event.preventDefault();
  }

  return (
    <div className="mx-auto flex w-full max-w-3xl shrink-0 flex-col gap-2 px-3 pb-3 md:px-6 md:pb-5">
      {sending.error && <Callout tone="danger">{t("chat.notSent", { why: sending.error.message })}</Callout>}
      {offered.length > 0 && (
        <ul aria-label={t("groups.mention")} className="card p-1 text-sm shadow-xs">
          {offered.map(({ id, name, is_agent }, number) => (
            <li key={id}>
              <button
                type="button"
                className={clsx(
                  "flex h-9 w-full items-center gap-2.5 rounded-sm px-1.5 hover:bg-sunken",
                  number === lit % offered.length && "bg-sunken",
                )}
                onClick={() => mention(name)}
              >
                <Avatar name={name} employee={is_agent} />
                <span className="truncate">{name}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <div className="card shadow-xs has-[textarea:focus]:border-accent">
        <textarea
          ref={box}
          aria-label={t("groups.message", { name: group.name })}
          placeholder={t("groups.message", { name: group.name })}
          autoFocus={!touchOnly.matches}
          className="block field-sizing-content max-h-[40dvh] w-full resize-none px-3.5 pt-3 pb-1 outline-none placeholder:text-muted/70 pointer-coarse:text-lg"
          value={draft}
          onChange={({ target }) => {
            setDraft(target.value);
            setCaret(target.selectionStart);
            setLit(0);
          }}
          onClick={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onKeyDown={onKeyDown}
        />
        <div className="flex items-center justify-between gap-2 ps-3.5 pe-2 pb-2">
          <span className="truncate text-xs text-muted">{t(sending.isPending ? "chat.sending" : "groups.keys")}</span>
          <IconButton look="primary" icon={ArrowUp} label={t("chat.send")} disabled={!draft.trim()} onClick={send} />
        </div>
      </div>
    </div>
  );
}
