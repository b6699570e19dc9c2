import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { at, type Employee } from "@/features/employees/queries";
import { Callout } from "@/ui/Callout";
import { SelectField, TextField } from "@/ui/Field";
import { Section } from "@/ui/Page";

import { RuleLine, ruleText } from "./RuleLine";
import { toolOptions } from "./ToolLevels";

export function Explain({ employee, tools }: { employee: Employee; tools: Schema<"ToolOut">[] }) {
  const [body, setBody] = useState<Schema<"WhatIf">>({ tool: "delete_file" });
  const set = (change: Partial<Schema<"WhatIf">>) => setBody({ ...body, ...change });
  const answer = useQuery({
    queryKey: ["agents", employee.id, "explain", body],
    queryFn: () => data(api.POST("/api/agents/{agent_id}/explain", { params: at(employee), body })),
    placeholderData: keepPreviousData,
  });
  const situations = [
    employee.host === "desktop" ? ("guest" as const) : ("shared" as const),
    "exposed" as const,
    ...(tools.find(({ name }) => name === body.tool)?.risk === "web" ? ["sends" as const] : []),
  ];
  return (
    <Section title={t("autonomy.explain")} hint={t("autonomy.explainHint")}>
      <div className="grid gap-3 sm:grid-cols-2">
        <SelectField
          label={t("autonomy.tool")}
          options={toolOptions(tools)}
          value={body.tool}
          onChange={(event) => set({ tool: event.target.value })}
        />
        <TextField
          label={t("autonomy.target")}
          optional
          maxLength={2000}
          onChange={(event) => set({ target: event.target.value })}
        />
      </div>
      <div className="flex flex-wrap gap-x-5 gap-y-2 text-sm">
        {situations.map((name) => (
          <label key={name} className="flex items-center gap-2">
            <input type="checkbox" checked={!!body[name]} onChange={(event) => set({ [name]: event.target.checked })} />
            {t(`autonomy.situations.${name}`)}
          </label>
        ))}
      </div>
      {answer.error && <Callout tone="danger">{answer.error.message}</Callout>}
      {answer.data && <Answer {...answer.data} />}
    </Section>
  );
}

function Answer({ rule, others, route, needs_manager }: Schema<"Explanation">) {
  return (
    <div role="status" className="flex flex-col gap-2 rounded-md border bg-canvas p-3 text-sm">
      <RuleLine rule={rule} />
      {route && (
        <p>
          {t(`autonomy.asks.${route}`)} {needs_manager && t("autonomy.thenManager")}
        </p>
      )}
      {others.length > 0 && (
        <ul aria-label={t("autonomy.others")} className="border-t pt-2 text-muted">
          {others.map((other) => (
            <li key={ruleText(other)}>
              {t("autonomy.others")} · {other.level} · {ruleText(other)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
