import { t } from "i18next";
import type { ComponentProps } from "react";

import type { Schema } from "@/api/client";
import { useModels } from "@/features/models/queries";
import { usePeople } from "@/features/people/queries";
import { SelectField, TextArea, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";

import type { Employee } from "./queries";

const VISIBILITIES = ["private", "department", "company"] as const;

export const profile = (value: Values) => ({
  name: value("name"),
  job: value("job"),
  visibility: value("visibility") as Schema<"Visibility">,
});

export function NameAndJob({ employee }: { employee?: Employee }) {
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

export function VisibilityField({ employee }: { employee?: Employee }) {
  return (
    <SelectField
      name="visibility"
      label={t("employees.visibility")}
      hint={t("employees.visibilityHint")}
      options={VISIBILITIES.map((name) => [name, t(`employees.visibilities.${name}`)])}
      defaultValue={employee?.visibility}
    />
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

export function OwnerField(select: Partial<ComponentProps<typeof SelectField>>) {
  return (
    <Loaded query={usePeople()}>
      {(people) => (
        <SelectField
          name="owner_id"
          label={t("employees.owner")}
          options={people
            .filter(({ id, disabled }) => !disabled || id === select.defaultValue)
            .map(({ id, name, email }) => [id, `${name} (${email})`])}
          {...select}
        />
      )}
    </Loaded>
  );
}
