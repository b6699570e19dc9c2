import type { Employee } from "@/features/employees/queries";

export function EmployeeMcp({ employee }: { employee: Employee }) {
  return <div key={employee.id} />;
}
