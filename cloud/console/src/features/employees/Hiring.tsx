import { t } from "i18next";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useNavigate } from "react-router";

import type { Schema } from "@/api/client";
import { KeyDialog } from "@/features/devices/KeyDialog";
import { NoRoomToHire } from "@/features/usage/NoRoomToHire";
import { Dialog } from "@/ui/Dialog";
import { Form, type Values } from "@/ui/Form";

type Hired = Schema<"AgentWithKey">;

interface Props extends Omit<ComponentProps<typeof Dialog>, "children"> {
  submit?: string;
  action: (value: Values) => Promise<Hired>;
  children: ReactNode;
}

/** Any way of hiring. It ends in a first conversation, or with the new employee's key. */
export function Hiring({ submit, action, children, ...dialog }: Props) {
  const navigate = useNavigate();
  const [keyed, setKeyed] = useState<Hired>();
  const onHired = (hired: Hired) =>
    hired.api_key ? setKeyed(hired) : void navigate(`/chat/new/${hired.id}`, { replace: true });
  if (keyed) return <KeyDialog issued={keyed} onClose={dialog.onClose} />;
  return (
    <Dialog {...dialog}>
      <Form submit={submit ?? t("employees.hireSubmit")} action={action} onDone={onHired} onCancel={dialog.onClose}>
        <NoRoomToHire />
        {children}
      </Form>
    </Dialog>
  );
}
