import clsx from "clsx";
import { t } from "i18next";
import { useState } from "react";

import { CONTROL } from "./Field";

const MOST_SHOWN = 100;

interface Props {
  name: string;
  label: string;
  hint?: string;
  /** With a depth, they are a tree, and a search shows each one's path. */
  options: { id: string; name: string; about?: string; path?: string; depth?: number }[];
  defaultValue?: string[];
}

/** The ids in a checklist's value. */
export const ticked = (value: string) => value.split(" ").filter(Boolean);

/** Any number out of a list that may be long. */
export function Checklist({ name, label, hint, options, defaultValue = [] }: Props) {
  const [chosen, setChosen] = useState(defaultValue);
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const shown = options.filter(({ name, path, about }) =>
    `${path ?? name} ${about ?? ""}`.toLowerCase().includes(wanted),
  );
  // What was chosen stays in sight, however long the list.
  const listed = shown.filter(({ id }, at) => at < MOST_SHOWN || chosen.includes(id));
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
      <input type="hidden" name={name} value={chosen.join(" ")} />
      {options.length > 12 && (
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
        {listed.map(({ id, name, path, about, depth = 0 }) => (
          <label
            key={id}
            className="flex h-8 cursor-pointer items-center gap-2.5 rounded-sm px-2 hover:bg-sunken pointer-coarse:h-10"
            style={{ marginInlineStart: `${wanted ? 0 : depth * 1.25}rem` }}
          >
            <input type="checkbox" className="shrink-0" checked={chosen.includes(id)} onChange={() => toggle(id)} />
            <span className="max-w-2/3 shrink-0 truncate">{wanted ? (path ?? name) : name}</span>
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
