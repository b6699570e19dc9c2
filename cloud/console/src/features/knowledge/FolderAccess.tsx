import { t } from "i18next";
import { Trash2, Users } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { DepartmentsField } from "@/features/directory/fields";
import { isEveryones, titleOf, type Volume } from "@/features/files/volume";
import { usePeople } from "@/features/people/queries";
import { Checklist, ticked } from "@/ui/Checklist";
import { Confirm, Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";

const accessIn = (value: Values) => ({
  department_ids: ticked(value("department")),
  editor_ids: ticked(value("editor")),
});

function AccessFields({ volume }: { volume?: Volume }) {
  const people = usePeople().data?.map(({ id, name, email }) => ({ id, name, about: email })) ?? [];
  return (
    <>
      {!(volume && isEveryones(volume)) && (
        <DepartmentsField hint={t("knowledge.departmentsHint")} defaultValue={volume?.department_ids} />
      )}
      <Checklist
        name="editor"
        label={t("knowledge.editors")}
        hint={t("knowledge.editorsHint")}
        options={people}
        defaultValue={volume?.editor_ids}
      />
    </>
  );
}

export function AddFolder({ onClose }: { onClose: () => void }) {
  const add = (value: Values) =>
    api.POST("/api/knowledge/folders", { body: { name: value("name"), ...accessIn(value) } });
  return (
    <Dialog title={t("knowledge.add")} hint={t("knowledge.addHint")} onClose={onClose}>
      <Form submit={t("knowledge.create")} action={add} onDone={onClose} onCancel={onClose}>
        <TextField name="name" label={t("ui.name")} maxLength={200} autoComplete="off" />
        <AccessFields />
      </Form>
    </Dialog>
  );
}

export function FolderMenu({ volume }: { volume: Volume }) {
  const [doing, setDoing] = useState<"access" | "remove">();
  const close = () => setDoing(undefined);
  const name = titleOf(volume);
  const params = { path: { folder_id: volume.id } };
  const save = (value: Values) => api.PUT("/api/knowledge/folders/{folder_id}", { params, body: accessIn(value) });
  return (
    <>
      <RowMenu name={name}>
        <MenuItem icon={Users} onSelect={() => setDoing("access")}>
          {t("knowledge.access")}
        </MenuItem>
        {!isEveryones(volume) && (
          <MenuItem danger icon={Trash2} onSelect={() => setDoing("remove")}>
            {t("knowledge.remove")}
          </MenuItem>
        )}
      </RowMenu>
      {doing === "access" && (
        <Dialog title={t("knowledge.accessTitle", { name })} onClose={close}>
          <Form submit={t("ui.save")} action={save} onDone={close} onCancel={close}>
            <AccessFields volume={volume} />
          </Form>
        </Dialog>
      )}
      {doing === "remove" && (
        <Confirm
          title={t("knowledge.removeTitle", { name })}
          hint={t("knowledge.removeHint")}
          submit={t("knowledge.remove")}
          action={() => api.DELETE("/api/knowledge/folders/{folder_id}", { params })}
          onClose={close}
        />
      )}
    </>
  );
}
