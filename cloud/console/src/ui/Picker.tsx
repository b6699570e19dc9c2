import clsx from "clsx";
import { t } from "i18next";
import { useState } from "react";

import { CONTROL } from "./Field";

const MOST_SHOWN = 100;

interface Props {
  name: string;
  label: string;
  hint?: string;
  options: { id: string; label: string; about?: string }[];
  defaultValue?: string[];
}

/** Any number out of a list that may be long. A form reads it with `getAll(name)`. */
export function Picker({ name, label, hint, options, defaultValue = [] }: Props) {
  const [chosen, setChosen] = useState(defaultValue);
  const [search, setSearch] = useState("");
  const [first] = useState(() => new Set(defaultValue));
  const wanted = search.trim().toLowerCase();
  const shown = options
    .filter(({ label, about }) => `${label} ${about ?? ""}`.toLowerCase().includes(wanted))
    .sort((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 text-sm font-medium">
        {label}
        {chosen.length > 0 && (
          <span className="ms-2 font-normal text-muted">{t("ui.chosen", { n: chosen.length })}</span>
        )}
      </legend>
      {chosen.map((id) => (
        <input key={id} type="hidden" name={name} value={id} />
      ))}
      {options.length > 6 && (
        <input
          type="search"
          aria-label={`${t("ui.search")}: ${label}`}
          placeholder={t("ui.search")}
          className={clsx(CONTROL, "h-9")}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div className="max-h-48 overflow-y-auto rounded-md border p-1">
        {shown.slice(0, MOST_SHOWN).map(({ id, label, about }) => (
          <label
            key={id}
            className="flex h-8 cursor-pointer items-center gap-2.5 rounded-sm px-2 hover:bg-sunken pointer-coarse:h-10"
          >
            <input type="checkbox" className="shrink-0" checked={chosen.includes(id)} onChange={() => toggle(id)} />
            <span className="max-w-2/3 shrink-0 truncate">{label}</span>
            <span className="truncate text-sm text-muted">{about}</span>
          </label>
        ))}
        {(shown.length === 0 || shown.length > MOST_SHOWN) && (
          <p className="px-2 py-1.5 text-sm text-muted">
            {t(shown.length ? "ui.searchForMore" : "ui.nothingToChoose")}
          </p>
        )}
      </div>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </fieldset>
  );
}
