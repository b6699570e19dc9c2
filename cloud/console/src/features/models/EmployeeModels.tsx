import type { Employee } from "@/features/employees/queries";

export function EmployeeModels({ employee }: { employee: Employee }) {
  return <div key={employee.id} />;
}
