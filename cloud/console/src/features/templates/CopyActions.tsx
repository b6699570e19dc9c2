import { t } from "i18next";
import { Copy, Download } from "lucide-react";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { audience, HostField, VisibilityField } from "@/features/employees/fields";
import { Hiring } from "@/features/employees/Hiring";
import { at, type Employee } from "@/features/employees/queries";
import { saveZip } from "@/features/skills/zips";
import { Callout } from "@/ui/Callout";
import { Dialog } from "@/ui/Dialog";
import { Choice, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";

interface Props {
  employee: Employee;
  onClose: () => void;
}

const extras = (value: Values) => ({ memory: value("memory") !== "", files: value("files") !== "" });

export function CopyActions({ employee }: { employee: Employee }) {
  const [doing, setDoing] = useState<"clone" | "export">();
  const close = () => setDoing(undefined);
  if (!employee.can_manage || employee.host === "external") return null;
  return (
    <>
      <RowMenu name={employee.name}>
        <MenuItem icon={Copy} onSelect={() => setDoing("clone")}>
          {t("templates.clone")}
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => setDoing("export")}>
          {t("templates.export")}
        </MenuItem>
      </RowMenu>
      {doing === "clone" && <CloneDialog employee={employee} onClose={close} />}
      {doing === "export" && <ExportDialog employee={employee} onClose={close} />}
    </>
  );
}

function CloneDialog({ employee, onClose }: Props) {
  const { isAdmin } = useMe();
  const { name } = employee;
  function clone(value: Values) {
    const body = {
      ...extras(value),
      name: value("name"),
      host: value("host") as Schema<"HostKind">,
      ...audience(value),
    };
    return data(api.POST("/api/agents/{agent_id}/clone", { params: at(employee), body }));
  }
  return (
    <Hiring
      title={t("templates.cloneTitle", { name })}
      hint={t(isAdmin ? "templates.cloneHint" : "templates.cloneHintCapped")}
      submit={t("templates.clone")}
      action={clone}
      onClose={onClose}
    >
      <TextField name="name" label={t("ui.name")} maxLength={200} defaultValue={t("templates.copyOf", { name })} />
      <Extras employee={employee} />
      <HostField withFiles initial={employee.host} />
      <VisibilityField />
    </Hiring>
  );
}

function ExportDialog({ employee, onClose }: Props) {
  const { name } = employee;
  function save(value: Values) {
    const params = { ...at(employee), query: extras(value) };
    return saveZip(name, api.GET("/api/agents/{agent_id}/export", { params, parseAs: "stream" }));
  }
  return (
    <Dialog title={t("templates.exportTitle", { name })} hint={t("templates.exportHint")} onClose={onClose}>
      <Form submit={t("templates.export")} action={save} onDone={onClose} onCancel={onClose}>
        <Extras employee={employee} />
      </Form>
    </Dialog>
  );
}

function Extras({ employee }: { employee: Employee }) {
  return (
    <fieldset className="flex flex-col gap-2">
      <legend className="mb-1.5 text-sm font-medium">{t("templates.alsoTake")}</legend>
      <Choice
        type="checkbox"
        name="files"
        label={t("templates.files")}
        hint={t("templates.filesHint")}
        defaultChecked
      />
      <Choice type="checkbox" name="memory" label={t("templates.memory")} hint={t("templates.memoryHint")} />
      <p className="text-xs text-muted">{t("templates.neverTaken")}</p>
      {employee.host === "desktop" && <Callout tone="warning">{t("templates.onLaptop")}</Callout>}
    </fieldset>
  );
}
