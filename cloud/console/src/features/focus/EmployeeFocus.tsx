import type { Employee } from "@/features/employees/queries";

export function EmployeeFocus({ employee }: { employee: Employee }) {
  return employee.name;
}
