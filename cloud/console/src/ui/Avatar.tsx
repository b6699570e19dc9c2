import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  name: string;
  /** As in the logo, an employee is square and a person is round. */
  employee?: boolean;
  large?: boolean;
}

export function Avatar({ name, employee, large }: Props) {
  return (
    <span
      aria-hidden
      data-initial={[...name][0]?.toUpperCase()}
      className={clsx(
        "grid shrink-0 place-items-center font-semibold before:content-[attr(data-initial)]",
        large ? "size-12 text-xl" : "size-7 text-xs",
        employee ? "rounded-md bg-accent-soft text-accent" : "rounded-full bg-border text-text",
      )}
    />
  );
}

/** Someone in a list: their avatar, their name, and a line about them. */
export function Who({ about, children, ...avatar }: Props & { about?: ReactNode; children?: ReactNode }) {
  return (
    <span className="flex min-w-0 items-center gap-3">
      <Avatar {...avatar} />
      <span className="min-w-0">
        <span className="block truncate font-medium">{children ?? avatar.name}</span>
        <span className="block truncate text-sm text-muted">{about}</span>
      </span>
    </span>
  );
}
