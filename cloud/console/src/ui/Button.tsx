import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router";

const LOOKS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border bg-surface hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-text",
  danger: "bg-danger text-surface hover:opacity-90",
};
const SHAPE =
  "inline-flex h-8 shrink-0 items-center justify-center gap-1.5 rounded-md text-sm font-medium whitespace-nowrap transition-colors disabled:opacity-50 pointer-coarse:h-10";

interface Look {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export const Spinner = () => <LoaderCircle className="motion-safe:animate-spin" />;

export function Button(props: ComponentProps<"button"> & Look & { busy?: boolean }) {
  const { look = "secondary", icon: Icon, busy, disabled, className, children, ...rest } = props;
  return (
    <button
      type="button"
      disabled={busy || disabled}
      className={clsx(SHAPE, LOOKS[look], "px-3 pointer-coarse:px-4", className)}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function ButtonLink(props: ComponentProps<typeof Link> & Look) {
  const { look = "secondary", icon: Icon, className, children, ...rest } = props;
  return (
    <Link className={clsx(SHAPE, LOOKS[look], "px-3", className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

export function IconButton(props: ComponentProps<"button"> & Look & { icon: LucideIcon; label: string }) {
  const { look = "quiet", icon: Icon, label, className, ...rest } = props;
  const classes = clsx(SHAPE, LOOKS[look], "w-8 pointer-coarse:w-10", className);
  return (
    <button type="button" aria-label={label} title={label} className={classes} {...rest}>
      <Icon />
    </button>
  );
}
