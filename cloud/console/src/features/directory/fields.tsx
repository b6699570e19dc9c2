import { t } from "i18next";
import type { ComponentProps } from "react";

import { Checklist } from "@/ui/Checklist";
import { SelectField } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";

import { branch, type Department, useDepartments } from "./queries";

interface Props extends Omit<ComponentProps<typeof SelectField>, "options"> {
  /** The words for choosing none. */
  none: string;
  /** Left out, with all below it. */
  except?: Department;
}

export function DepartmentField({ none, except, ...select }: Props) {
  function options(all: Department[]) {
    const out = new Set(except && branch(all, except).map(({ id }) => id));
    return all.filter(({ id }) => !out.has(id)).map(({ id, path }) => [id, path] as const);
  }
  return (
    <Loaded query={useDepartments()}>
      {(all) => <SelectField options={[["", none], ...options(all)]} {...select} />}
    </Loaded>
  );
}

export function DepartmentsField({ hint, defaultValue }: { hint: string; defaultValue?: string[] }) {
  return (
    <Loaded query={useDepartments()}>
      {(all) => (
        <Checklist
          name="department"
          label={t("shell.people.departments")}
          hint={all.length ? hint : t("directory.noneYet")}
          options={all}
          defaultValue={defaultValue}
        />
      )}
    </Loaded>
  );
}
