import { t } from "i18next";
import { useState } from "react";

import { api, data } from "@/api/client";
import { type Template, TemplatePicker, wordsOf } from "@/features/templates/TemplatePicker";
import type { Values } from "@/ui/Form";

import { AccessFields, HostField, NameAndJob, newEmployee } from "./fields";
import { Hiring } from "./Hiring";

function hire(value: Values, template?: Template) {
  const body = newEmployee(value);
  if (!template) return data(api.POST("/api/agents", { body }));
  return data(api.POST("/api/templates/{template}/hire", { params: { path: { template: template.id } }, body }));
}

export function HireDialog({ onClose }: { onClose: () => void }) {
  const [template, setTemplate] = useState<Template>();
  return (
    <Hiring wide title={t("employees.hire")} action={(value) => hire(value, template)} onClose={onClose}>
      <TemplatePicker chosen={template} onChange={setTemplate} />
      {/* A field follows its default only until it is typed in, so a template overwrites nobody's words. */}
      <NameAndJob employee={template ? wordsOf(template) : { name: "", job: "" }} />
      <HostField withFiles={template !== undefined} />
      <AccessFields />
    </Hiring>
  );
}
