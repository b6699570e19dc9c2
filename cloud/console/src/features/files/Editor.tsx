import clsx from "clsx";
import { t } from "i18next";

import { queries } from "@/api/queries";
import { useDraft, useDraftShelf } from "@/lib/drafts";
import { Callout } from "@/ui/Callout";
import { CONTROL } from "@/ui/Field";
import { Form } from "@/ui/Form";

import type { Content } from "./content";
import { TooLong } from "./TooLong";
import { useVolume, write } from "./volume";

interface Draft {
  /** What the edit began from. */
  revision: number;
  text: string;
}

/** A file is being edited for as long as it has a draft, so leaving the page loses nothing. */
export function useFileDraft(path = "") {
  const { id } = useVolume();
  const shelf = useDraftShelf();
  const [kept] = useDraft(`${id}/${path}`);
  return {
    draft: kept ? (JSON.parse(kept) as Draft) : null,
    keep: (path: string, draft: Draft | null) => shelf.write(`${id}/${path}`, draft ? JSON.stringify(draft) : ""),
  };
}

interface Props {
  path: string;
  draft: Draft;
  current: Content;
  /** The file is shared, and the reader may change only a copy of their own. */
  forks: boolean;
  short?: boolean;
}

export function Editor({ path, draft, current, forks, short }: Props) {
  const volume = useVolume();
  const { keep } = useFileDraft();
  const overtaken = current.revision !== draft.revision && current.text !== draft.text;
  const close = () => keep(path, null);

  async function save() {
    // A text box turns every line ending into \n.
    const text = current.text?.includes("\r\n") ? draft.text.replace(/\r?\n/g, "\r\n") : draft.text;
    const { revision } = await write(volume, path, new Blob([text]), { basedOn: current.revision });
    queries.setQueryData(["volumes", volume.id, "content", path, undefined], { revision, text });
    close();
  }

  return (
    <Form submit={t(overtaken ? "files.saveAnyway" : "ui.save")} action={save} onCancel={close}>
      <textarea
        aria-label={t("files.content")}
        autoFocus
        spellCheck={false}
        className={clsx(CONTROL, short ? "h-64" : "h-[55dvh]", "p-4 font-mono text-sm leading-relaxed")}
        value={draft.text}
        onChange={(event) => keep(path, { ...draft, text: event.target.value })}
      />
      <TooLong path={path} text={draft.text} />
      {forks && <Callout>{t("files.ownCopy")}</Callout>}
      {overtaken && <Callout tone="warning">{t("files.overtaken")}</Callout>}
    </Form>
  );
}
