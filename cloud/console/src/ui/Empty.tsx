import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: string;
  /** What belongs here, and how it gets here. */
  hint: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: Props) {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center px-4 py-14 text-center">
      <span className="mb-4 grid size-10 place-items-center rounded-lg bg-sunken text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="font-semibold">{title}</h2>
      <p className="mt-1 text-sm text-pretty text-muted">{hint}</p>
      {children && <div className="mt-5 flex gap-2">{children}</div>}
    </div>
  );
}
