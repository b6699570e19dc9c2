import clsx from "clsx";
import { t } from "i18next";
import { useState } from "react";

import { CONTROL } from "@/ui/Field";

const FEW = 12;

interface Props {
  label: string;
  hint?: string;
  items: { id: string; name: string; path?: string; depth?: number }[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Any number of a list, or of a tree. */
export function Checklist({ label, hint, items, chosen, onChange }: Props) {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const shown = items.filter(({ name, path }) => (path ?? name).toLowerCase().includes(wanted));
  const toggle = (id: string) => onChange(chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id]);
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 text-sm font-medium">
        {label}
        {items.length > FEW && (
          <span className="ms-2 text-xs font-normal text-muted">
            {t("directory.chosen", { number: chosen.length })}
          </span>
        )}
      </legend>
      {items.length > FEW && (
        <input
          type="search"
          aria-label={t("ui.search")}
          placeholder={t("ui.search")}
          className={clsx(CONTROL, "h-9")}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div className="max-h-48 overflow-y-auto rounded-md border py-1 empty:hidden">
        {shown.map(({ id, name, path, depth = 0 }) => (
          <label
            key={id}
            className="flex cursor-pointer items-center gap-2 py-1.5 pe-3 hover:bg-canvas"
            style={{ paddingInlineStart: `${0.75 + (wanted ? 0 : depth * 1.25)}rem` }}
          >
            <input type="checkbox" className="shrink-0" checked={chosen.includes(id)} onChange={() => toggle(id)} />
            <span className="truncate">{wanted ? (path ?? name) : name}</span>
          </label>
        ))}
      </div>
      <p className="text-xs text-muted empty:hidden">{hint}</p>
    </fieldset>
  );
}
