import { t } from "i18next";
import { type ReactNode, useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { AccessFields, HostField, newEmployee } from "@/features/employees/fields";
import { Hiring } from "@/features/employees/Hiring";
import { FilePicker } from "@/features/skills/FilePicker";
import { ShownFiles } from "@/features/skills/ShownFiles";
import { asBody } from "@/features/skills/zips";
import { count, size } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { Dialog } from "@/ui/Dialog";
import { Choice, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";

type Contents = Schema<"ArchiveContents">;

const LIMITS = { max_tool_rounds: "employees.rounds", max_llm_calls_per_day: "employees.callsPerDay" } as const;

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [file, setFile] = useState<File>();
  const [contents, setContents] = useState<Contents>();
  const send = (query: object) => data(api.POST("/api/agents/import", { params: { query }, ...asBody(file!) }));
  const look = async () => (await send({ preview: true })) as Contents;
  // The job stays as the archive has it.
  const hire = async (value: Values) =>
    (await send({ ...newEmployee(value), job: undefined, loosen: value("loosen") !== "" })) as Schema<"AgentWithKey">;
  if (!contents) {
    return (
      <Dialog title={t("templates.importTitle")} hint={t("templates.importHint")} onClose={onClose}>
        <Form submit={t("templates.look")} action={look} onDone={setContents} onCancel={onClose}>
          <FilePicker label={t("templates.choose")} accept=".zip" file={file} onChange={setFile} />
        </Form>
      </Dialog>
    );
  }
  return (
    <Hiring wide title={t("templates.importTitle")} hint={t("templates.readFirst")} action={hire} onClose={onClose}>
      <TextField name="name" label={t("ui.name")} maxLength={200} defaultValue={contents.name} />
      <Holdings contents={contents} />
      <Loosening contents={contents} />
      <HostField withFiles />
      <AccessFields />
    </Hiring>
  );
}

function Holdings({ contents: { job, instructions, memory, files } }: { contents: Contents }) {
  const others = Object.entries(files);
  return (
    <>
      <Part title={t("employees.job")} shown={job !== ""}>
        <p className="text-sm whitespace-pre-wrap wrap-anywhere text-muted">{job}</p>
      </Part>
      <Part title={t("templates.instructions")} shown={instructions.length > 0}>
        <ShownFiles files={instructions} folded />
      </Part>
      <Part title={t("templates.memory")} shown={memory.length > 0}>
        <ShownFiles files={memory} folded />
      </Part>
      <Part title={t("templates.files")} shown={others.length > 0}>
        <ul tabIndex={0} className="max-h-40 overflow-y-auto rounded-md border px-3 py-2 text-sm">
          {others.map(([path, bytes]) => (
            <li key={path} className="flex items-baseline justify-between gap-3">
              <span className="min-w-0 wrap-anywhere">{path}</span>
              <span className="shrink-0 text-xs text-muted tabular-nums">{size(bytes)}</span>
            </li>
          ))}
        </ul>
      </Part>
    </>
  );
}

function Part({ title, shown, children }: { title: string; shown: boolean; children: ReactNode }) {
  if (!shown) return null;
  return (
    <section aria-label={title} className="flex flex-col gap-1.5">
      <h3 className="text-sm font-medium">{title}</h3>
      {children}
    </section>
  );
}

function Loosening({ contents: { freer, raised } }: { contents: Contents }) {
  const wishes = [
    ...Object.entries(freer).map(([risk, level]) => ({
      what: t(`employees.risks.${risk as Schema<"Risk">}`),
      value: t(`employees.levels.${level}`),
      allowed: true,
    })),
    ...raised.map(({ name, value, allowed }) => ({ what: t(LIMITS[name]), value: count(value), allowed })),
  ];
  if (!wishes.length) return null;
  return (
    <div className="flex flex-col gap-2">
      <Callout tone="warning">
        <p className="font-medium">{t("templates.asksMore")}</p>
        <ul>
          {wishes.map(({ what, value, allowed }) => (
            <li key={what}>{t(allowed ? "templates.wish" : "templates.wishRefused", { what, value })}</li>
          ))}
        </ul>
      </Callout>
      {wishes.some(({ allowed }) => allowed) && (
        <Choice type="checkbox" name="loosen" label={t("templates.loosen")} hint={t("templates.loosenHint")} />
      )}
    </div>
  );
}
