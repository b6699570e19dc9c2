import type { Employee } from "@/features/employees/queries";

export function Expiry({ employee }: { employee: Employee }) {
  return employee.paused;
}
