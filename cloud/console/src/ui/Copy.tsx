import { t } from "i18next";
import { Check, Copy } from "lucide-react";
import { useState } from "react";

import { Button, IconButton } from "./Button";
import { TextField } from "./Field";
import { toast } from "./toasts";

function useCopy(text: string) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Over plain HTTP a page has no clipboard.
      return toast(t("ui.copyByHand"), "danger");
    }
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  }
  return { icon: copied ? Check : Copy, label: t(copied ? "ui.copied" : "ui.copy"), onClick: () => void copy() };
}

export const CopyButton = ({ text, className }: { text: string; className?: string }) => (
  <IconButton {...useCopy(text)} className={className} />
);

export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }) {
  const { label: verb, ...button } = useCopy(value);
  return (
    <TextField
      {...{ label, hint, value }}
      readOnly
      onFocus={(event) => event.target.select()}
      after={
        <Button className="h-9" {...button}>
          {verb}
        </Button>
      }
    />
  );
}
