import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { ArrowUp, Paperclip, Square } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";

import { useMe } from "@/api/me";
import { PausedNote } from "@/features/autonomy/PauseSwitch";
import { Expiry } from "@/features/usage/Expiry";
import type { Employee } from "@/features/employees/queries";
import { useModels } from "@/features/models/queries";
import { useDraft, useDraftShelf } from "@/lib/drafts";
import { Button, ButtonLink, IconButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { toast } from "@/ui/toasts";

import { Unsent } from "./Attachments";
import { Commands, commandsFor } from "./Commands";
import type { Outgoing } from "./queries";

const MAX_FILE_BYTES = 50 * 1024 ** 2;
const MAX_FILES = 20;
const SAMPLE_PROMPTS = ["sales", "note", "delete"] as const;
// Safari ends the composition before it sends the Enter that confirmed it, and marks that key so.
const IME_KEY_CODE = 229;

const touchOnly = matchMedia("(pointer: coarse)");

interface Props {
  draftName: string;
  name: string;
  employee?: Employee;
  onSend: (message: Outgoing) => Promise<void>;
  /** Given while the employee works. */
  onStop?: () => void;
}

export function Composer({ draftName, name, employee, onSend, onStop }: Props) {
  const me = useMe();
  const box = useRef<HTMLTextAreaElement>(null);
  const drafts = useDraftShelf();
  const [draft, setDraft] = useDraft(draftName);
  const picker = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<File[]>([]);
  const takesFiles = employee?.host === "cloud" || (employee?.host === "desktop" && employee.owner_id === me.id);
  const empty = !draft.trim() && !files.length;
  const sending = useMutation({
    mutationFn: (message: Outgoing) => onSend(message),
    scope: { id: draftName }, // In the order in which they were typed.
    onError: (_, message) => {
      setDraft([message.text, drafts.read(draftName)].filter(Boolean).join("\n"));
      setFiles((later) => [...message.files, ...later]);
    },
  });

  function send() {
    box.current?.focus();
    if (empty) return;
    sending.mutate({ text: draft, files });
    setDraft("");
    setFiles([]);
  }

  /** Whether there were any to take. */
  function attach(offered: FileList | null) {
    if (!takesFiles || !offered?.length) return false;
    for (const { name, size } of offered) if (size > MAX_FILE_BYTES) toast(t("chat.tooLarge", { name }), "danger");
    const all = [...files, ...[...offered].filter(({ size }) => size <= MAX_FILE_BYTES)];
    if (all.length > MAX_FILES) toast(t("chat.tooMany"), "danger");
    setFiles(all.slice(0, MAX_FILES));
    box.current?.focus();
    return true;
  }

  function complete(text: string) {
    setDraft(text);
    box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
    const [command] = commandsFor(draft);
    const unfinished = command && draft.length <= command.length;
    if (unfinished && !composing && !event.shiftKey && ["Tab", "Enter"].includes(event.key)) {
      event.preventDefault();
      return complete(`/${command} `);
    }
    if (event.key !== "Enter" || event.shiftKey || composing || touchOnly.matches) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="mx-auto flex w-full max-w-3xl shrink-0 flex-col gap-2 px-3 pb-3 md:px-6 md:pb-5">
      <NoModel />
      {employee && <PausedNote employee={employee} />}
      {employee?.paused === "expired" && <Expiry employee={employee} />}
      {sending.error && <Callout tone="danger">{t("chat.notSent", { why: sending.error.message })}</Callout>}
      {me.company.is_sample && !onStop && (
        <div className="flex flex-wrap gap-2">
          {SAMPLE_PROMPTS.map((prompt) => (
            <Button
              key={prompt}
              className="font-normal"
              onClick={() => sending.mutate({ text: t(`chat.sample.${prompt}`), files: [] })}
            >
              {t(`chat.sample.${prompt}`)}
            </Button>
          ))}
        </div>
      )}
      {employee?.host !== "external" && <Commands draft={draft} onChoose={complete} />}
      <div
        className="card shadow-xs has-[textarea:focus]:border-accent"
        onDragOver={(event) => takesFiles && event.dataTransfer.types.includes("Files") && event.preventDefault()}
        onDrop={(event) => attach(event.dataTransfer.files) && event.preventDefault()}
      >
        <Unsent files={files} onRemove={(gone) => setFiles(files.filter((file) => file !== gone))} />
        <textarea
          ref={box}
          aria-label={t("chat.message", { name })}
          placeholder={onStop ? t("chat.steer", { name }) : t("chat.message", { name })}
          autoFocus={!touchOnly.matches}
          className="block field-sizing-content max-h-[40dvh] w-full resize-none px-3.5 pt-3 pb-1 outline-none placeholder:text-muted/70 pointer-coarse:text-lg"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
          // Cells copied from a spreadsheet come as text and as a picture, and the text is what is meant.
          onPaste={({ clipboardData }) => clipboardData.types.includes("text/plain") || attach(clipboardData.files)}
        />
        <div className="flex items-center justify-end gap-2 px-2 pb-2">
          {takesFiles && (
            <IconButton icon={Paperclip} label={t("chat.attach")} onClick={() => picker.current?.click()} />
          )}
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              attach(target.files);
              target.value = "";
            }}
          />
          <span className="me-auto truncate first-of-type:ps-1.5 text-xs text-muted">
            {sending.isPending ? t("chat.sending") : draft && !touchOnly.matches && t("chat.keys")}
          </span>
          {onStop && (
            <Button icon={Square} className="*:size-3 *:fill-current" onClick={onStop}>
              {t("chat.stop")}
            </Button>
          )}
          <IconButton look="primary" icon={ArrowUp} label={t("chat.send")} disabled={empty} onClick={send} />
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
