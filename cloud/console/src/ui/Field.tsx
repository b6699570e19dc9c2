import clsx from "clsx";
import { t } from "i18next";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

// A phone zooms in on a field whose type is under 16px.
export const CONTROL =
  "w-full rounded-md border bg-surface px-2.5 placeholder:text-muted/70 focus-visible:-outline-offset-1 disabled:bg-canvas disabled:text-muted disabled:placeholder:opacity-0 pointer-coarse:text-lg";

interface Labelled {
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

type Control = (props: { id: string; "aria-describedby": string }) => ReactNode;

function Field({ label, hint, optional, children }: Labelled & { children: Control }) {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex items-baseline gap-2 text-sm">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-xs text-muted">{t("ui.optional")}</span>}
      </div>
      {children({ id, "aria-describedby": `${id}-hint` })}
      <p id={`${id}-hint`} className="text-xs text-muted empty:hidden">
        {hint}
      </p>
    </div>
  );
}

export function TextField({
  label,
  hint,
  optional,
  after,
  ...input
}: Labelled & ComponentProps<"input"> & { after?: ReactNode }) {
  return (
    <Field {...{ label, hint, optional }}>
      {(ids) => (
        <div className="flex items-center gap-2">
          <input required={!optional} className={clsx(CONTROL, "h-9")} {...ids} {...input} />
          {after}
        </div>
      )}
    </Field>
  );
}

export function TextArea({ label, hint, optional, ...input }: Labelled & ComponentProps<"textarea">) {
  return (
    <Field {...{ label, hint, optional }}>
      {(ids) => <textarea rows={3} required={!optional} className={clsx(CONTROL, "py-2")} {...ids} {...input} />}
    </Field>
  );
}

type SelectProps = ComponentProps<"select"> & { options: readonly (readonly [value: string, label: string])[] };

export function Select({ options, className, ...select }: SelectProps) {
  return (
    <div className={clsx("relative", className)}>
      <select className={clsx(CONTROL, "h-9 appearance-none truncate pe-8")} {...select}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute end-2.5 top-2.5 text-muted" />
    </div>
  );
}

export function SelectField({ label, hint, ...select }: Labelled & SelectProps) {
  return <Field {...{ label, hint }}>{(ids) => <Select {...ids} {...select} />}</Field>;
}

/** A radio button or a checkbox, as a card with room to explain itself. */
export function Choice({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <label className="flex cursor-pointer items-start gap-3 rounded-md border px-3 py-2.5 hover:bg-canvas has-checked:border-accent has-checked:bg-accent-soft/50">
      <input type="radio" className="mt-1 shrink-0" {...input} />
      <span className="min-w-0">
        <span className="block font-medium">{label}</span>
        <span className="block text-sm wrap-anywhere text-muted">{hint}</span>
      </span>
    </label>
  );
}
