import { t } from "i18next";
import { Trash2, Users } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { api } from "@/api/client";
import { useMe } from "@/api/me";
import { useEmployee, useEmployees } from "@/features/employees/queries";
import { Button } from "@/ui/Button";
import { Confirm, Dialog } from "@/ui/Dialog";
import { Choice } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { MenuItem, RowMenu } from "@/ui/Menu";

import { at, useVolume } from "./volume";

export function MirrorActions() {
  const volume = useVolume();
  const navigate = useNavigate();
  const isOwner = useMe().id === useEmployee(volume.agent_id!).data?.owner_id;
  const [doing, setDoing] = useState<"share" | "remove">();
  const close = () => setDoing(undefined);
  async function remove() {
    await api.DELETE("/api/volumes/{volume_id}", { params: at(volume) });
    await navigate("/files");
  }
  // An admin who has opened it with a reason can only read.
  if (!isOwner) return null;
  return (
    <>
      <Button look="primary" icon={Users} onClick={() => setDoing("share")}>
        {t("files.sharing")}
      </Button>
      <RowMenu name={volume.name}>
        <MenuItem danger icon={Trash2} onSelect={() => setDoing("remove")}>
          {t("files.removeMirror")}
        </MenuItem>
      </RowMenu>
      {doing === "share" && <SharingDialog onClose={close} />}
      {doing === "remove" && (
        <Confirm
          title={t("files.removeMirrorTitle", { name: volume.name })}
          hint={t("files.removeMirrorHint")}
          submit={t("files.removeMirror")}
          action={remove}
          onClose={close}
        />
      )}
    </>
  );
}

function SharingDialog({ onClose }: { onClose: () => void }) {
  const volume = useVolume();
  const readers = new Set(volume.shared_with.map(({ id }) => id));
  const save = (form: FormData) =>
    api.PATCH("/api/volumes/{volume_id}", {
      params: at(volume),
      body: { share_with: form.getAll("reader") as string[] },
    });
  return (
    <Dialog title={t("files.sharingTitle", { name: volume.name })} hint={t("files.sharingHint")} onClose={onClose}>
      <Loaded query={useEmployees()}>
        {(employees) => (
          <Form submit={t("ui.save")} action={(_, form) => save(form)} onDone={onClose} onCancel={onClose}>
            <div className="flex max-h-96 flex-col gap-2 overflow-y-auto">
              {employees
                .filter(({ host }) => host === "cloud")
                .map(({ id, name, job }) => (
                  <Choice
                    key={id}
                    type="checkbox"
                    name="reader"
                    value={id}
                    label={name}
                    hint={job}
                    defaultChecked={readers.has(id)}
                  />
                ))}
            </div>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
