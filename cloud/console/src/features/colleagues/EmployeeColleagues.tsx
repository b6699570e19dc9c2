import type { Employee } from "@/features/employees/queries";

export function EmployeeColleagues({ employee }: { employee: Employee }) {
  return employee.name;
}
