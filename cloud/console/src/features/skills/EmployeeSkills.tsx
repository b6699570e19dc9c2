import type { Employee } from "@/features/employees/queries";

export function EmployeeSkills({ employee }: { employee: Employee }) {
  return <div key={employee.id} />;
}
