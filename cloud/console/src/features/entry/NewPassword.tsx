import { t } from "i18next";

import { TextField } from "@/ui/Field";

export function NewPassword({ label = t("entry.password") }: { label?: string }) {
  return (
    <TextField
      name="password"
      type="password"
      label={label}
      hint={t("entry.passwordHint")}
      minLength={8}
      autoComplete="new-password"
    />
  );
}
