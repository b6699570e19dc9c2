import type { Employee } from "@/features/employees/queries";

export function EmployeeMemory({ employee }: { employee: Employee }) {
  return <div key={employee.id} />;
}
