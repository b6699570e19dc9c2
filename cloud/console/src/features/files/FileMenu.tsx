import { t } from "i18next";
import { Download, Trash2, Users } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { toast, useAction } from "@/ui/toasts";

import { at, download, fileAt, nameOf, useVolume } from "./volume";

export function FileMenu({ path, shared, onDelete }: { path: string; shared: boolean; onDelete?: () => void }) {
  const volume = useVolume();
  const name = nameOf(path);
  const [sharing, setSharing] = useState(false);
  const close = () => setSharing(false);
  const saving = useAction(() => download(volume, path));
  const deleting = useAction(
    () => {
      onDelete?.();
      return api.DELETE("/api/volumes/{volume_id}/files/{path}", { params: { path: fileAt(volume, path) } });
    },
    () => toast(t("files.trashed", { name })),
  );
  return (
    <>
      <RowMenu name={name}>
        <MenuItem icon={Download} onSelect={() => saving.mutate()}>
          {t("files.download")}
        </MenuItem>
        {!shared && volume.can_change_shared && (
          <MenuItem icon={Users} onSelect={() => setSharing(true)}>
            {t("files.share")}
          </MenuItem>
        )}
        {(!shared || volume.can_change_shared) && (
          <MenuItem danger icon={Trash2} onSelect={() => deleting.mutate()}>
            {t("files.delete")}
          </MenuItem>
        )}
      </RowMenu>
      {sharing && (
        <Dialog title={t("files.shareTitle", { name })} hint={t("files.shareHint")} onClose={close}>
          <Form
            submit={t("files.share")}
            action={() => api.POST("/api/volumes/{volume_id}/share", { params: at(volume), body: { path } })}
            onDone={close}
            onCancel={close}
          />
        </Dialog>
      )}
    </>
  );
}
