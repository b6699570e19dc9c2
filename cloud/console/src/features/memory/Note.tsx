import { t } from "i18next";
import { History, Pencil } from "lucide-react";

import type { Schema } from "@/api/client";
import { type Content, useContent } from "@/features/files/content";
import { Editor, useFileDraft } from "@/features/files/Editor";
import { Preview } from "@/features/files/Preview";
import { TooLong } from "@/features/files/TooLong";
import { fileLink, useVolume } from "@/features/files/volume";
import { Button, ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Loaded } from "@/ui/Loaded";

/** A daily note opens with its date, which its place in the list has already. */
const DATE_HEADING = /^# \d{4}-\d\d-\d\d\s+(?=\S)/;

export function Note({ note: { path, shared } }: { note: Schema<"NoteOut"> }) {
  return <Loaded query={useContent(path)}>{(content) => <NoteText {...{ path, shared, content }} />}</Loaded>;
}

/** Revision 0 is a note that is still to be written. */
export function NoteText({ path, shared, content }: { path: string; shared: boolean; content: Content }) {
  const volume = useVolume();
  const { draft, keep } = useFileDraft(path);
  const { revision, text } = content;
  const forks = shared && !volume.can_change_shared;
  if (draft)
    return (
      <div className="flex flex-col gap-3">
        {shared && !forks && <Callout>{t("memory.shared", { name: volume.agent_name })}</Callout>}
        <Editor short {...{ path, draft, forks }} current={content} />
      </div>
    );
  return (
    <div className="flex flex-col gap-3">
      {revision ? (
        <div className="max-h-96 overflow-y-auto">
          <Preview path={path} content={{ ...content, text: text?.replace(DATE_HEADING, "") }} />
        </div>
      ) : (
        <p className="text-muted">{t("memory.longTermEmpty")}</p>
      )}
      <TooLong path={path} text={text ?? ""} />
      <div className="flex gap-2">
        {text !== undefined && (
          <Button icon={Pencil} onClick={() => keep(path, { revision, text })}>
            {t(revision ? "ui.edit" : "memory.write")}
          </Button>
        )}
        {revision > 0 && (
          <ButtonLink look="quiet" icon={History} to={fileLink(volume, path)}>
            {t("memory.history")}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
