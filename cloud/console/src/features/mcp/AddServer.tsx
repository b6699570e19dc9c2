import { t } from "i18next";
import { useState } from "react";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import { Dialog } from "@/ui/Dialog";
import { SelectField, TextArea } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

import { audience, AudienceFields } from "./Audience";
import type { Server } from "./queries";
import { SECRET_BLANK, ServerFields, serverFields } from "./ServerFields";

const EXAMPLE = JSON.stringify({ mcpServers: { example: { url: "https://mcp.example.com/mcp" } } }, null, 2);

type Way = "http" | "stdio" | "paste";

export function AddServer({ onAdded, onClose }: { onAdded: (added: Server[]) => void; onClose: () => void }) {
  const ways: Way[] = useMe().isPlatformAdmin ? ["http", "stdio", "paste"] : ["http", "paste"];
  const [way, setWay] = useState<Way>("http");
  async function add(value: Values, form: FormData) {
    if (way === "paste") {
      return (await data(api.POST("/api/mcp/paste", { body: { config: value("config"), ...audience(form) } }))).items;
    }
    const body = { transport: way, ...serverFields(value, form), ...audience(form) };
    return [await data(api.POST("/api/mcp/servers", { body }))];
  }
  return (
    <Dialog title={t("mcp.add")} hint={t("mcp.addHint")} onClose={onClose}>
      <Form submit={t("mcp.connect")} action={add} onDone={onAdded} onCancel={onClose}>
        <SelectField
          label={t("mcp.way")}
          options={ways.map((option) => [option, t(`mcp.ways.${option}`)])}
          value={way}
          onChange={(event) => setWay(event.target.value as Way)}
        />
        {way === "paste" ? (
          <div className="[&_textarea]:font-mono [&_textarea]:text-sm">
            <TextArea
              name="config"
              label={t("mcp.json")}
              hint={t("mcp.pasteHint", { blank: SECRET_BLANK })}
              placeholder={EXAMPLE}
              rows={9}
              spellCheck={false}
            />
          </div>
        ) : (
          <ServerFields transport={way} />
        )}
        <AudienceFields />
      </Form>
    </Dialog>
  );
}
