import { t } from "i18next";
import { useState } from "react";

import { useMe } from "@/api/me";
import { DepartmentField } from "@/features/directory/fields";
import { change as changeEmployee, type Employee, useEmployees } from "@/features/employees/queries";
import { Checklist, ticked } from "@/ui/Checklist";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

import { PersonField } from "./PersonField";
import { change, type Person } from "./queries";
import { type Role, RoleField } from "./RoleField";

export function EditPerson({ person, onClose }: { person: Person; onClose: () => void }) {
  const me = useMe();
  const employees = useEmployees().data;
  const [role, setRole] = useState(person.role);
  const roleIsFixed = person.id === me.id || (person.role === "platform_admin" && !me.isPlatformAdmin);
  async function save(value: Values, form: FormData) {
    // A field that has not loaded yet is not in the form, and must not read as emptied.
    const chosen = (name: string) => (form.has(name) ? value(name) || null : undefined);
    await change(person, {
      name: value("name"),
      title: value("title"),
      department_id: chosen("department_id"),
      manager_id: chosen("manager_id"),
      role: roleIsFixed ? undefined : role,
    });
    if (employees && form.has("manages")) await assign(person, employees, ticked(value("manages")));
  }
  return (
    <Dialog title={person.name} hint={person.email} onClose={onClose}>
      <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField name="name" label={t("people.name")} maxLength={200} defaultValue={person.name} />
          <TextField name="title" label={t("people.title")} maxLength={200} optional defaultValue={person.title} />
        </div>
        <DepartmentField
          name="department_id"
          label={t("people.department")}
          hint={t("people.departmentHint")}
          none={t("people.noDepartment")}
          defaultValue={person.department_id ?? ""}
        />
        <PersonField
          name="manager_id"
          label={t("people.manager")}
          nobody={t("people.nobody")}
          except={person.id}
          defaultValue={person.manager_id ?? ""}
        />
        <div onChange={({ target }) => setRole((target as HTMLInputElement).value as Role)}>
          <RoleField role={person.role} disabled={roleIsFixed} />
        </div>
        {role === "agent_admin" && employees && (
          <Checklist
            label={t("people.manages")}
            name="manages"
            options={employees}
            defaultValue={employees.filter(({ admin_ids }) => admin_ids.includes(person.id)).map(({ id }) => id)}
          />
        )}
      </Form>
    </Dialog>
  );
}

async function assign({ id }: Person, employees: Employee[], wanted: string[]) {
  for (const employee of employees) {
    const others = employee.admin_ids.filter((other) => other !== id);
    const manages = wanted.includes(employee.id);
    if (manages !== employee.admin_ids.includes(id)) {
      await changeEmployee(employee, { admin_ids: manages ? [...others, id] : others });
    }
  }
}
