import { t } from "i18next";
import { useState } from "react";

import { api, ApiError, data, type Schema } from "@/api/client";
import { fromServer } from "@/i18n/server";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { toast } from "@/ui/toasts";

import { FilePicker } from "./FilePicker";
import { asBody } from "./zips";

type Uploaded = Schema<"Uploaded">;

const added = ({ added }: Uploaded) =>
  added.length === 1 ? t("skills.addedOne", { name: added.join() }) : t("skills.addedMany", { number: added.length });

export function UploadDialog({ onClose }: { onClose: () => void }) {
  const [file, setFile] = useState<File>();
  const [clashing, setClashing] = useState<File>();
  const [partial, setPartial] = useState<Uploaded>();
  const replace = file !== undefined && file === clashing;

  function send(chosen: File) {
    const query = { filename: chosen.name.slice(0, 200), replace };
    return data(api.POST("/api/skills/import", { params: { query }, ...asBody(chosen) })).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === "skill_exists") setClashing(chosen);
      throw error;
    });
  }

  function finish(uploaded: Uploaded) {
    if (uploaded.skipped.length) return setPartial(uploaded);
    toast(added(uploaded));
    onClose();
  }

  return (
    <Dialog title={t("skills.upload")} hint={partial ? undefined : t("skills.uploadHint")} onClose={onClose}>
      {partial ? (
        <Outcome uploaded={partial} onClose={onClose} />
      ) : (
        <Form
          submit={t(replace ? "skills.replace" : "skills.uploadSubmit")}
          action={() => send(file!)}
          onDone={finish}
          onCancel={onClose}
        >
          <FilePicker label={t("skills.choose")} accept=".zip,.skill,.md" file={file} onChange={setFile} />
        </Form>
      )}
    </Dialog>
  );
}

function Outcome({ uploaded, onClose }: { uploaded: Uploaded; onClose: () => void }) {
  return (
    <>
      <Callout tone="success">{added(uploaded)}</Callout>
      <p className="font-medium">{t("skills.skipped")}</p>
      <ul className="-mt-2 max-h-80 divide-y overflow-y-auto rounded-md border text-sm">
        {uploaded.skipped.map(({ path, code, reason }) => (
          <li key={path} className="px-3 py-2 wrap-anywhere">
            <p className="font-medium">{path}</p>
            <p className="text-danger">{fromServer(code, reason)}</p>
          </li>
        ))}
      </ul>
      <Button look="primary" className="self-end" onClick={onClose}>
        {t("ui.done")}
      </Button>
    </>
  );
}
