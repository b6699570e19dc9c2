import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { X } from "lucide-react";
import { create } from "zustand";

import { refresh } from "@/api/queries";

import { IconButton } from "./Button";
import { Callout } from "./Callout";

interface Toast {
  text: string;
  tone: "success" | "danger";
}

const useToasts = create<{ shown: Toast[] }>(() => ({ shown: [] }));

const dismiss = (toast: Toast) =>
  useToasts.setState(({ shown }) => ({ shown: shown.filter((other) => other !== toast) }));

/** Good news leaves by itself. A failure stays until it is dismissed. */
export function toast(text: string, tone: Toast["tone"] = "success") {
  const added = { text, tone };
  useToasts.setState(({ shown }) => ({ shown: [...shown.filter((other) => other.text !== text), added] }));
  if (tone === "success") setTimeout(() => dismiss(added), 4000);
}

/** What a button does outside a form. */
export function useAction<Result, Input = void>(
  action: (input: Input) => Promise<Result>,
  onDone?: (result: Result) => void,
) {
  return useMutation({
    mutationFn: action,
    onSuccess: (result) => onDone?.(result),
    onError: (error) => toast(error.message, "danger"),
    onSettled: () => void refresh(),
  });
}

export function Toasts() {
  const { shown } = useToasts();
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-3 z-40 flex flex-col items-center gap-2 md:items-end"
    >
      {shown.map((toast) => (
        <div key={toast.text} className="pointer-events-auto max-w-lg rounded-md border shadow-lg">
          <Callout
            tone={toast.tone}
            action={
              toast.tone === "danger" && <IconButton icon={X} label={t("ui.close")} onClick={() => dismiss(toast)} />
            }
          >
            {toast.text}
          </Callout>
        </div>
      ))}
    </div>
  );
}
