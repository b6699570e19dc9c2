import { t } from "i18next";
import { FilePlus, Upload } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { reword, type Schema } from "@/api/client";
import { count, size } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { SelectField, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { toast } from "@/ui/toasts";

import { useFileDraft } from "./Editor";
import { fileLink, useVolume, within, write } from "./volume";

const MAX_UPLOAD_BYTES = 100 * 1024 ** 2;

interface Props {
  folder: string;
  onClose: () => void;
}

const scopeOf = (value: Values) => (value("scope") || "personal") as Schema<"Scope">;

export function AddFiles({ folder }: { folder: string }) {
  const [doing, setDoing] = useState<"create" | "upload">();
  const close = () => setDoing(undefined);
  return (
    <>
      <Button icon={FilePlus} onClick={() => setDoing("create")}>
        {t("files.newFile")}
      </Button>
      <Button look="primary" icon={Upload} onClick={() => setDoing("upload")}>
        {t("files.upload")}
      </Button>
      {doing === "create" && <CreateDialog folder={folder} onClose={close} />}
      {doing === "upload" && <UploadDialog folder={folder} onClose={close} />}
    </>
  );
}

function ScopeField() {
  const { agent_name: name, can_change_shared, kind } = useVolume();
  if (kind === "knowledge") return null;
  const shared = can_change_shared ? [["shared", t("files.everyone", { name })] as const] : [];
  return (
    <SelectField
      name="scope"
      label={t("files.scope")}
      options={[["personal", t("files.onlyYou")], ...shared]}
      disabled={!can_change_shared}
    />
  );
}

function CreateDialog({ folder, onClose }: Props) {
  const volume = useVolume();
  const navigate = useNavigate();
  const drafts = useFileDraft();
  const create = (value: Values) =>
    write(volume, within(folder, value("path").trim()), new Blob(), { scope: scopeOf(value), basedOn: 0 }).catch(
      reword("stale", t("files.taken")),
    );
  function edit({ path, revision }: Schema<"EntryOut">) {
    drafts.keep(path, { revision, text: "" });
    void navigate(fileLink(volume, path));
  }
  return (
    <Dialog title={t("files.newFile")} onClose={onClose}>
      <Form submit={t("files.create")} action={create} onDone={edit} onCancel={onClose}>
        <TextField name="path" label={t("ui.name")} hint={t("files.pathHint")} autoComplete="off" />
        <ScopeField />
      </Form>
    </Dialog>
  );
}

function UploadDialog({ folder, onClose }: Props) {
  const volume = useVolume();
  const [cancelling] = useState(() => new AbortController());
  const [progress, setProgress] = useState<{ name: string; number: number; all: number }>();
  const limit = size(MAX_UPLOAD_BYTES);

  async function upload(value: Values, form: FormData) {
    const files = form.getAll("files") as File[];
    const tooLarge = files.find((file) => file.size > MAX_UPLOAD_BYTES);
    if (tooLarge) throw new Error(t("files.tooLarge", { name: tooLarge.name, limit }));
    for (const [done, file] of files.entries()) {
      setProgress({ name: file.name, number: done + 1, all: files.length });
      const { warning } = await write(volume, within(folder, file.name), file, {
        scope: scopeOf(value),
        signal: cancelling.signal,
      }).catch((cause: Error) => {
        setProgress(undefined);
        throw new Error(t("files.uploadFailed", { name: file.name, why: cause.message }));
      });
      if (warning && volume.mount) toast(t("files.unsearchable", { warning }), "danger");
      else if (warning)
        toast(t("files.uploadedTooLong", { name: file.name, limit: count(volume.prompt_chars) }), "danger");
    }
  }

  function cancel() {
    cancelling.abort();
    onClose();
  }

  return (
    <Dialog title={t("files.upload")} hint={t("files.uploadHint", { limit })} onClose={cancel}>
      <Form submit={t("files.upload")} action={upload} onDone={onClose} onCancel={cancel}>
        <input
          type="file"
          name="files"
          aria-label={t("shell.nav.files")}
          multiple
          required
          className="w-full cursor-pointer rounded-md border border-dashed bg-canvas px-4 py-8 text-sm text-muted file:me-3 file:rounded-md file:border file:border-border file:bg-surface file:px-3 file:py-1.5 file:font-medium file:text-text"
        />
        <ScopeField />
        {progress && (
          <label className="text-sm wrap-anywhere text-muted">
            {t("files.uploading", progress)}
            <progress
              className="block w-full accent-accent"
              max={progress.all}
              value={progress.all > 1 ? progress.number - 1 : undefined}
            />
          </label>
        )}
      </Form>
    </Dialog>
  );
}
