import { t } from "i18next";
import { Plus, X } from "lucide-react";
import { useState } from "react";

import type { Schema } from "@/api/client";
import { Button, IconButton } from "@/ui/Button";
import { CONTROL, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";

import type { Server } from "./queries";

export const SECRET_BLANK = "{{secret:NAME}}";

/** A stored value that is left blank is kept. */
export function serverFields(value: Values, form: FormData, stored: string[] = []) {
  const [names, texts] = [form.getAll("value_name") as string[], form.getAll("value_text") as string[]];
  const rows = names.map((name, row) => [name.trim(), texts[row] || (stored.includes(name) ? null : "")] as const);
  return { name: value("name"), address: value("address"), values: Object.fromEntries(rows) };
}

export function ServerFields({ transport, server }: { transport: Schema<"Transport">; server?: Server }) {
  const kind = transport === "stdio" ? "stdio" : "http";
  return (
    <>
      <TextField name="name" label={t("ui.name")} maxLength={200} defaultValue={server?.name} />
      <TextField
        name="address"
        label={t(`mcp.${kind}.address`)}
        hint={t(`mcp.${kind}.addressHint`)}
        placeholder={kind === "stdio" ? "npx -y some-mcp-server" : "https://mcp.example.com/mcp"}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        defaultValue={server?.address}
      />
      <HiddenValues key={kind} kind={kind} stored={server?.value_names ?? []} />
    </>
  );
}

function HiddenValues({ kind, stored }: { kind: "http" | "stdio"; stored: string[] }) {
  const [rows, setRows] = useState(stored.map((name, key) => ({ key, name })));
  const add = () => setRows([...rows, { key: (rows.at(-1)?.key ?? stored.length) + stored.length + 1, name: "" }]);
  return (
    <div role="group" aria-label={t(`mcp.${kind}.values`)} className="flex flex-col gap-2">
      {rows.length > 0 && <p className="text-sm font-medium">{t(`mcp.${kind}.values`)}</p>}
      {rows.map((row) => (
        <div key={row.key} className="flex items-center gap-2">
          <input
            required
            name="value_name"
            aria-label={t(`mcp.${kind}.valueName`)}
            placeholder={kind === "stdio" ? "API_KEY" : "Authorization"}
            autoComplete="off"
            autoFocus={!row.name}
            readOnly={Boolean(row.name)}
            className={`${CONTROL} h-9 min-w-0 flex-2`}
            defaultValue={row.name}
          />
          <input
            name="value_text"
            type="password"
            aria-label={t("mcp.value")}
            placeholder={row.name ? t("mcp.kept") : kind === "http" ? "Bearer …" : ""}
            autoComplete="new-password"
            className={`${CONTROL} h-9 min-w-0 flex-3`}
          />
          <IconButton icon={X} label={t("mcp.remove")} onClick={() => setRows(rows.filter((other) => other !== row))} />
        </div>
      ))}
      {rows.length > 0 && <p className="text-xs text-muted">{t("mcp.valuesHint", { blank: SECRET_BLANK })}</p>}
      <Button icon={Plus} className="self-start" onClick={add}>
        {t(`mcp.${kind}.addValue`)}
      </Button>
    </div>
  );
}
