import type { Employee } from "@/features/employees/queries";

export function PauseSwitch({ employee }: { employee: Employee }) {
  return employee.paused;
}
