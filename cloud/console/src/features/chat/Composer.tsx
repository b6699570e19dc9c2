import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, useRef } from "react";

import { useMe } from "@/api/me";
import { useModels } from "@/features/models/queries";
import { useDraft, useDraftShelf } from "@/lib/drafts";
import { Button, ButtonLink, IconButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";

const SAMPLE_PROMPTS = ["sales", "note", "delete"] as const;
// Safari ends the composition before it sends the Enter that confirmed it, and marks that key so.
const IME_KEY_CODE = 229;

const touchOnly = matchMedia("(pointer: coarse)");

interface Props {
  draftName: string;
  name: string;
  onSend: (text: string) => Promise<void>;
  /** Given while the employee works. */
  onStop?: () => void;
}

export function Composer({ draftName, name, onSend, onStop }: Props) {
  const me = useMe();
  const box = useRef<HTMLTextAreaElement>(null);
  const drafts = useDraftShelf();
  const [draft, setDraft] = useDraft(draftName);
  const sending = useMutation({
    mutationFn: (text: string) => onSend(text),
    scope: { id: draftName }, // In the order in which they were typed.
    onError: (_, text) => setDraft([text, drafts.read(draftName)].filter(Boolean).join("\n")),
  });

  function send() {
    box.current?.focus();
    if (!draft.trim()) return;
    sending.mutate(draft);
    setDraft("");
  }

  function onKeyDown(event: KeyboardEvent) {
    const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key !== "Enter" || event.shiftKey || composing || touchOnly.matches) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="mx-auto flex w-full max-w-3xl shrink-0 flex-col gap-2 px-3 pb-3 md:px-6 md:pb-5">
      <NoModel />
      {sending.error && <Callout tone="danger">{t("chat.notSent", { why: sending.error.message })}</Callout>}
      {me.company.is_sample && !onStop && (
        <div className="flex flex-wrap gap-2">
          {SAMPLE_PROMPTS.map((prompt) => (
            <Button key={prompt} className="font-normal" onClick={() => sending.mutate(t(`chat.sample.${prompt}`))}>
              {t(`chat.sample.${prompt}`)}
            </Button>
          ))}
        </div>
      )}
      <div className="card shadow-xs has-[textarea:focus]:border-accent">
        <textarea
          ref={box}
          aria-label={t("chat.message", { name })}
          placeholder={onStop ? t("chat.steer", { name }) : t("chat.message", { name })}
          autoFocus={!touchOnly.matches}
          className="block field-sizing-content max-h-[40dvh] w-full resize-none px-3.5 pt-3 pb-1 outline-none placeholder:text-muted/70 pointer-coarse:text-lg"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="flex items-center justify-end gap-2 ps-3.5 pe-2 pb-2">
          <span className="me-auto truncate text-xs text-muted">
            {sending.isPending ? t("chat.sending") : draft && !touchOnly.matches && t("chat.keys")}
          </span>
          {onStop && (
            <Button icon={Square} className="*:size-3 *:fill-current" onClick={onStop}>
              {t("chat.stop")}
            </Button>
          )}
          <IconButton look="primary" icon={ArrowUp} label={t("chat.send")} disabled={!draft.trim()} onClick={send} />
        </div>
      </div>
    </div>
  );
}

function NoModel() {
  const { isAdmin } = useMe();
  if (useModels().data?.length !== 0) return null;
  return (
    <Callout tone="warning" action={isAdmin && <ButtonLink to="/models?new">{t("models.add")}</ButtonLink>}>
      {t("chat.noModel")}
    </Callout>
  );
}
