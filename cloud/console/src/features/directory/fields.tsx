import { t } from "i18next";
import { type ComponentProps, useState } from "react";

import { SelectField } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";

import { Checklist } from "./Checklist";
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

/** Its value in the form is the ids, with spaces between them. */
export function DepartmentsField({ name, hint, initial = [] }: { name: string; hint: string; initial?: string[] }) {
  const [chosen, setChosen] = useState(initial);
  return (
    <>
      <input type="hidden" name={name} value={chosen.join(" ")} />
      <Loaded query={useDepartments()}>
        {(all) => (
          <Checklist
            label={t("shell.people.departments")}
            hint={all.length ? hint : t("directory.noneYet")}
            items={all}
            chosen={chosen}
            onChange={setChosen}
          />
        )}
      </Loaded>
    </>
  );
}
