import { t } from "i18next";
import { type ComponentProps, useState } from "react";

import type { Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { DepartmentsField } from "@/features/directory/fields";
import { useModels } from "@/features/models/queries";
import { PersonField } from "@/features/people/PersonField";
import { ticked } from "@/ui/Checklist";
import { Choice, SelectField, TextArea, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";

import type { Employee } from "./queries";

const VISIBILITIES = ["private", "department", "company"] as const;
const HOSTS = ["cloud", "desktop", "external"] as const;

export const audience = (value: Values) => ({
  visibility: value("visibility") as Schema<"Visibility">,
  department_ids: ticked(value("department")),
});

export const profile = (value: Values) => ({ name: value("name"), job: value("job"), ...audience(value) });

export const newEmployee = (value: Values) => ({
  ...profile(value),
  host: value("host") as Schema<"HostKind">,
  owner_id: value("owner_id") || undefined,
});

export function NameAndJob({ employee }: { employee?: Pick<Employee, "name" | "job"> }) {
  return (
    <>
      <TextField
        name="name"
        label={t("ui.name")}
        placeholder={t("employees.namePlaceholder")}
        maxLength={200}
        autoComplete="off"
        defaultValue={employee?.name}
      />
      <TextArea
        name="job"
        label={t("employees.job")}
        hint={t("employees.jobHint")}
        placeholder={t("employees.jobPlaceholder")}
        maxLength={4000}
        optional
        defaultValue={employee?.job}
      />
    </>
  );
}

/** An external agent has no workspace, so one that starts `withFiles` cannot be that. */
export function HostField({ withFiles, initial = "cloud" }: { withFiles?: boolean; initial?: Employee["host"] }) {
  const [wanted, setWanted] = useState(initial);
  const hosts = HOSTS.filter((host) => !withFiles || host !== "external");
  const chosen = hosts.includes(wanted) ? wanted : "cloud";
  return (
    <fieldset className="grid gap-2 sm:auto-cols-fr sm:grid-flow-col">
      <legend className="mb-1.5 text-sm font-medium">{t("employees.where")}</legend>
      {hosts.map((host) => (
        <Choice
          key={host}
          name="host"
          value={host}
          label={t(`employees.hosts.${host}`)}
          hint={t(`employees.hostHints.${host}`)}
          checked={host === chosen}
          onChange={() => setWanted(host)}
        />
      ))}
    </fieldset>
  );
}

export function AccessFields() {
  const me = useMe();
  return (
    <>
      <VisibilityField />
      {me.isAdmin && <OwnerField defaultValue={me.id} />}
    </>
  );
}

export function VisibilityField({ employee }: { employee?: Employee }) {
  const [visibility, setVisibility] = useState<string>(employee?.visibility ?? "private");
  return (
    <>
      <SelectField
        name="visibility"
        label={t("employees.visibility")}
        hint={t("employees.visibilityHint")}
        options={VISIBILITIES.map((name) => [name, t(`employees.visibilities.${name}`)])}
        value={visibility}
        onChange={({ target }) => setVisibility(target.value)}
      />
      {visibility === "department" && (
        <DepartmentsField hint={t("directory.seenBy")} defaultValue={employee?.department_ids} />
      )}
    </>
  );
}

export function ModelField({ employee }: { employee: Employee }) {
  return (
    <Loaded query={useModels()}>
      {(models) => (
        <SelectField
          name="model_id"
          label={t("models.model")}
          options={[["", t("employees.defaultModel")], ...models.map(({ id, model }) => [id, model] as const)]}
          defaultValue={employee.model_id ?? ""}
        />
      )}
    </Loaded>
  );
}

export function OwnerField(field: Partial<ComponentProps<typeof PersonField>>) {
  return <PersonField name="owner_id" label={t("employees.owner")} {...field} />;
}
