import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { CopyButton } from "@/ui/Copy";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";

export function ChainDialog({ onClose }: { onClose: () => void }) {
  const chain = useQuery({ queryKey: ["chain"], queryFn: () => data(api.GET("/api/audit/head")), gcTime: 0 });
  const [verdict, setVerdict] = useState<Schema<"ChainVerdict">>();
  function verify(head: string) {
    setVerdict(undefined);
    return data(api.POST("/api/audit/verify", { body: { head } }));
  }
  return (
    <Dialog title={t("audit.chain.title")} hint={t("audit.chain.hint")} onClose={onClose}>
      <Loaded query={chain}>
        {({ head, sealed }) => (
          <div className="flex flex-col gap-1.5">
            <p className="text-sm font-medium">{t("audit.chain.head", { rows: count(sealed) })}</p>
            <div className="flex items-start gap-1">
              <code className="code grow break-all">{head}</code>
              <CopyButton text={head} />
            </div>
          </div>
        )}
      </Loaded>
      <Form submit={t("audit.chain.submit")} action={(value) => verify(value("head"))} onDone={setVerdict}>
        <TextField optional name="head" label={t("audit.chain.earlier")} hint={t("audit.chain.earlierHint")} />
        {verdict && <Findings verdict={verdict} />}
      </Form>
    </Dialog>
  );
}

function Findings({ verdict: { sealed, damaged, damage } }: { verdict: Schema<"ChainVerdict"> }) {
  if (!damaged) return <Callout tone="success">{t("audit.chain.intact", { rows: count(sealed) })}</Callout>;
  return (
    <Callout tone="danger">
      <p className="font-medium">{t("audit.chain.damaged", { faults: count(damaged) })}</p>
      <ul className="max-h-48 overflow-y-auto">
        {damage.map(({ harm, event_id: row, position }, index) => (
          <li key={index}>{t(`audit.chain.harms.${harm}`, { row: row ?? "", position: position ?? "" })}</li>
        ))}
      </ul>
    </Callout>
  );
}
