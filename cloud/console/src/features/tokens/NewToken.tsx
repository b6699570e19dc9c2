import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyButton, CopyField } from "@/ui/Copy";
import { Dialog } from "@/ui/Dialog";
import { SelectField, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

const LIFETIMES = [30, 90, 365];

const issue = (value: Values) =>
  data(api.POST("/api/tokens", { body: { name: value("name"), days: Number(value("days")) || null } }));

export function NewToken({ onClose }: { onClose: () => void }) {
  const [issued, setIssued] = useState<Schema<"IssuedApiToken">>();
  return (
    <Dialog title={issued?.name ?? t("tokens.add")} onClose={onClose}>
      {issued ? (
        <Issued {...{ issued, onClose }} />
      ) : (
        <Form submit={t("tokens.create")} action={issue} onDone={setIssued} onCancel={onClose}>
          <TextField name="name" label={t("tokens.name")} hint={t("tokens.nameHint")} maxLength={200} />
          <SelectField
            name="days"
            label={t("tokens.lifetime")}
            defaultValue="90"
            options={[
              ...LIFETIMES.map((days) => [String(days), t("tokens.days", { days })] as const),
              ["", t("tokens.forever")],
            ]}
          />
        </Form>
      )}
    </Dialog>
  );
}

function Issued({ issued, onClose }: { issued: Schema<"IssuedApiToken">; onClose: () => void }) {
  const employees = useQuery({
    queryKey: ["agents", "first"],
    queryFn: () => data(api.GET("/api/agents", { params: { query: { limit: 1 } } })),
  });
  const example = [
    "from openai import OpenAI",
    "",
    "client = OpenAI(",
    `    base_url=${JSON.stringify(issued.base_url)},`,
    "    api_key=TOKEN,",
    ")",
    "reply = client.chat.completions.create(",
    `    model=${JSON.stringify(employees.data?.items[0]?.name ?? "Analyst")},`,
    '    messages=[{"role": "user", "content": "Hello"}],',
    ")",
  ].join("\n");
  return (
    <>
      <Callout tone="warning">{t("tokens.shownOnce")}</Callout>
      <CopyField label={t("tokens.token")} value={issued.token} />
      <CopyField label={t("tokens.address")} hint={t("tokens.addressHint")} value={issued.base_url} />
      <div className="relative">
        <pre tabIndex={0} className="overflow-x-auto rounded-md bg-sunken p-3 font-mono text-xs">
          {example}
        </pre>
        <CopyButton text={example} className="absolute end-1.5 top-1.5" />
      </div>
      <Button look="primary" className="self-end" onClick={onClose}>
        {t("ui.done")}
      </Button>
    </>
  );
}
