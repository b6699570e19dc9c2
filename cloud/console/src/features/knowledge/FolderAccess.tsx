import { t } from "i18next";
import { Trash2, Users } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useDepartments } from "@/features/directory/queries";
import { isEveryones, titleOf, type Volume } from "@/features/files/volume";
import { usePeople } from "@/features/people/queries";
import { Confirm, Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { Picker } from "@/ui/Picker";

const accessIn = (form: FormData) => ({
  department_ids: form.getAll("department") as string[],
  editor_ids: form.getAll("editor") as string[],
});

function AccessFields({ volume }: { volume?: Volume }) {
  const departments = useDepartments().data?.map(({ id, path }) => ({ id, label: path })) ?? [];
  const people = usePeople().data?.map(({ id, name, email }) => ({ id, label: name, about: email })) ?? [];
  return (
    <>
      {!(volume && isEveryones(volume)) && (
        <Picker
          name="department"
          label={t("knowledge.departments")}
          hint={t("knowledge.departmentsHint")}
          options={departments}
          defaultValue={volume?.department_ids}
        />
      )}
      <Picker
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
  const add = (value: Values, form: FormData) =>
    api.POST("/api/knowledge/folders", { body: { name: value("name"), ...accessIn(form) } });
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
  const save = (_: Values, form: FormData) =>
    api.PUT("/api/knowledge/folders/{folder_id}", { params, body: accessIn(form) });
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
