import { t } from "i18next";

import type { Schema } from "@/api/client";
import type { paths } from "@/api/schema.gen";
import { count } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { SelectField } from "@/ui/Field";
import { Section } from "@/ui/Page";

export type Preview = Schema<"ImportPreview">;
export type Reading = NonNullable<paths["/api/directory/import/preview"]["post"]["parameters"]["query"]>;
type Meaning = Schema<"Meaning">;

const SINGLE = ["name", "first_name", "last_name", "email", "number", "title", "status"] as const;
const MEANINGS = ["ignored", ...SINGLE, "department", "manager"] as const;
const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  gb18030: "GBK / GB18030",
  big5: "Big5",
  cp932: "Shift JIS",
  cp949: "EUC-KR",
  cp1250: "Windows-1250",
  cp1251: "Windows-1251",
  cp1252: "Windows-1252",
  "mac-roman": "Mac Roman",
};

interface Props {
  preview: Preview;
  reading: Reading;
  onChange: (reading: Reading) => void;
}

export function Mapping({ preview, reading, onChange }: Props) {
  const { columns, sheets, sheet, encoding } = preview;
  function mean(changed: number, meaning: Meaning) {
    const taken = (other: Meaning) => other === meaning && SINGLE.some((single) => single === meaning);
    const others = columns.map((column) => (taken(column.meaning) ? "ignored" : column.meaning));
    onChange({ ...reading, sheet, columns: others.with(changed, meaning) });
  }
  const identifies = columns.some(({ meaning }) => meaning === "email" || meaning === "number");
  return (
    <Section title={t("directory.import.columns")} hint={t("directory.import.columnsHint")}>
      {!identifies && <Callout tone="warning">{t("directory.import.needsEmail")}</Callout>}
      <div className="grid grid-cols-2 gap-4 md:grid-cols-3 xl:grid-cols-4 [&_label]:truncate [&_p]:truncate">
        {columns.map(({ header, example, meaning }, at) =>
          header || example ? (
            <SelectField
              key={at}
              label={header || t("directory.import.column", { number: at + 1 })}
              hint={example}
              options={MEANINGS.map((name) => [name, t(`directory.import.meanings.${name}`)])}
              value={meaning}
              onChange={({ target }) => mean(at, target.value as Meaning)}
            />
          ) : null,
        )}
      </div>
      <div className="grid gap-4 border-t pt-4 empty:hidden sm:grid-cols-2">
        {sheets.length > 1 && (
          <SelectField
            label={t("directory.import.sheet")}
            hint={t("directory.import.sheetHint", { number: sheets.length })}
            options={sheets.map(({ title, rows }, at) => [String(at), `${title} (${count(rows)})`])}
            value={sheet}
            onChange={({ target }) => onChange({ sheet: Number(target.value) })}
          />
        )}
        {(encoding && encoding !== "utf-8") || reading.encoding ? (
          <SelectField
            label={t("directory.import.encoding")}
            hint={t("directory.import.encodingHint")}
            options={Object.entries(ENCODINGS)}
            value={reading.encoding ?? encoding?.replace(/-le$/, "")}
            onChange={({ target }) => onChange({ encoding: target.value as Reading["encoding"] })}
          />
        ) : null}
      </div>
    </Section>
  );
}
