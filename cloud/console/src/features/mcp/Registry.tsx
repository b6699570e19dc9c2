import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";
import { Choice, TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { SettingsForm } from "@/ui/SettingsForm";

const save = (value: Values) =>
  api.PUT("/api/mcp/registry", { body: { enabled: Boolean(value("enabled")), url: value("url") } });

export function Registry() {
  const query = useQuery({ queryKey: ["mcp", "registry"], queryFn: () => data(api.GET("/api/mcp/registry")) });
  return (
    <Loaded query={query}>
      {(registry) => (
        <SettingsForm title={t("mcp.registry.title")} hint={t("mcp.registry.hint")} action={save}>
          <Choice
            type="checkbox"
            name="enabled"
            label={t("mcp.registry.enabled")}
            hint={t("mcp.registry.enabledHint")}
            defaultChecked={registry.enabled}
          />
          <TextField name="url" label={t("mcp.registry.url")} inputMode="url" defaultValue={registry.url} />
        </SettingsForm>
      )}
    </Loaded>
  );
}
