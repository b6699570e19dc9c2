import type { Employee } from "@/features/employees/queries";

export function EmployeeTriggers({ employee }: { employee: Employee }) {
  return employee.name;
}
