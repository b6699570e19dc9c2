import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { type ReactNode, useRef } from "react";

import { refresh } from "@/api/queries";

import { Button } from "./Button";
import { Callout } from "./Callout";

/** Reads a field by its name. */
export type Values = (name: string) => string;

interface Props<Result> {
  action: (value: Values, form: FormData) => Promise<Result>;
  submit: string;
  onDone?: (result: Result) => void;
  onCancel?: () => void;
  danger?: boolean;
  /** The button spans the form. */
  wide?: boolean;
  children?: ReactNode;
}

/** A failure shows beside the button, and what was typed stays. */
export function Form<Result>({ action, submit, onDone, onCancel, danger, wide, children }: Props<Result>) {
  // A second click can come before the button has been drawn as busy.
  const busy = useRef(false);
  const sending = useMutation({
    mutationFn: (form: FormData) => action((name) => (form.get(name) as string | null) ?? "", form),
    onSuccess: (result) => onDone?.(result),
    onSettled: () => {
      busy.current = false;
      void refresh();
    },
    gcTime: 0,
  });
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy.current) return;
        busy.current = true;
        sending.mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      {sending.error && <Callout tone="danger">{sending.error.message}</Callout>}
      <div className="flex justify-end gap-2 pt-1">
        {onCancel && <Button onClick={onCancel}>{t("ui.cancel")}</Button>}
        <Button
          type="submit"
          look={danger ? "danger" : "primary"}
          busy={sending.isPending}
          className={wide ? "h-9 grow" : ""}
        >
          {submit}
        </Button>
      </div>
    </form>
  );
}
