import type { Employee } from "@/features/employees/queries";

export function EmployeeActivity({ employee }: { employee: Employee }) {
  return employee.name;
}
