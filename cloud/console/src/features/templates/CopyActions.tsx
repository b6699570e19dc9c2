import type { Employee } from "@/features/employees/queries";

export function CopyActions({ employee }: { employee: Employee }) {
  return <div key={employee.id} />;
}
