import { t } from "i18next";
import { useState } from "react";
import { useNavigate } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { KeyDialog } from "@/features/devices/KeyDialog";
import { Dialog } from "@/ui/Dialog";
import { Choice } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

import { NameAndJob, OwnerField, profile, VisibilityField } from "./fields";

const HOSTS = ["cloud", "desktop", "external"] as const;

function hire(value: Values) {
  const body = { ...profile(value), host: value("host") as Schema<"HostKind">, owner_id: value("owner_id") || null };
  return data(api.POST("/api/agents", { body }));
}

export function HireDialog({ onClose }: { onClose: () => void }) {
  const me = useMe();
  const navigate = useNavigate();
  const [keyed, setKeyed] = useState<Schema<"AgentWithKey">>();
  const onHired = (hired: Schema<"AgentWithKey">) =>
    hired.api_key ? setKeyed(hired) : void navigate(`/chat/new/${hired.id}`, { replace: true });
  if (keyed) return <KeyDialog issued={keyed} onClose={onClose} />;
  return (
    <Dialog title={t("employees.hire")} onClose={onClose}>
      <Form submit={t("employees.hireSubmit")} action={hire} onDone={onHired} onCancel={onClose}>
        <NameAndJob />
        <fieldset className="flex flex-col gap-2">
          <legend className="mb-1.5 text-sm font-medium">{t("employees.where")}</legend>
          {HOSTS.map((host) => (
            <Choice
              key={host}
              name="host"
              value={host}
              label={t(`employees.hosts.${host}`)}
              hint={t(`employees.hostHints.${host}`)}
              defaultChecked={host === "cloud"}
            />
          ))}
        </fieldset>
        <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">
          <VisibilityField />
          {me.isAdmin && <OwnerField defaultValue={me.id} />}
        </div>
      </Form>
    </Dialog>
  );
}
