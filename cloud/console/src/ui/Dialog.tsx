import clsx from "clsx";
import { t } from "i18next";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";

import { IconButton } from "./Button";
import { Form } from "./Form";

interface Props {
  title: string;
  hint?: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does not throw away a form or a key. */
export function Dialog({ title, hint, wide, onClose, children }: Props) {
  const [opener] = useState(() => {
    const menu = document.activeElement?.closest("[role=menu]");
    return menu ? document.getElementById(menu.getAttribute("aria-labelledby") ?? "") : document.activeElement;
  });
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-20 overflow-y-auto bg-[#000]/45 p-3 md:pt-[9vh]">
          <Radix.Content
            className={clsx("card relative mx-auto p-5 shadow-xl outline-none", wide ? "max-w-3xl" : "max-w-lg")}
            onOpenAutoFocus={focusFirstField}
            onInteractOutside={(event) => event.preventDefault()}
            onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
            onCloseAutoFocus={() => (opener as HTMLElement | null)?.focus()}
          >
            <Radix.Title className="pe-8 text-lg font-semibold wrap-anywhere">{title}</Radix.Title>
            <Radix.Description className="mt-1 text-sm text-muted empty:hidden">{hint}</Radix.Description>
            <div className="mt-4 flex flex-col gap-4">{children}</div>
            <IconButton icon={X} label={t("ui.close")} className="absolute end-3 top-3" onClick={onClose} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** With no field to fill, the focus rests on the dialog, where Enter sets nothing off. */
function focusFirstField(event: Event) {
  event.preventDefault();
  const dialog = event.target as HTMLElement;
  (dialog.querySelector<HTMLElement>(":is(input, textarea, select):enabled") ?? dialog).focus();
}

interface Question extends Omit<Props, "children"> {
  submit: string;
  action: () => Promise<unknown>;
}

/** Before something that cannot be undone. The hint says what will be lost. */
export function Confirm({ submit, action, ...dialog }: Question) {
  return (
    <Dialog {...dialog}>
      <Form danger submit={submit} action={action} onDone={dialog.onClose} onCancel={dialog.onClose} />
    </Dialog>
  );
}
