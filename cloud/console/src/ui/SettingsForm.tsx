import { t } from "i18next";
import type { ComponentProps } from "react";

import { Form } from "./Form";
import { Section } from "./Page";
import { toast } from "./toasts";

type Props = ComponentProps<typeof Section> & Pick<ComponentProps<typeof Form>, "action"> & { readOnly?: boolean };

/** A group of settings that is saved by itself. */
export function SettingsForm({ action, readOnly, children, ...section }: Props) {
  return (
    <Section {...section}>
      {readOnly ? (
        <fieldset disabled className="flex min-w-0 flex-col gap-4">
          {children}
        </fieldset>
      ) : (
        <Form submit={t("ui.save")} action={action} onDone={() => toast(t("ui.saved"))}>
          {children}
        </Form>
      )}
    </Section>
  );
}
