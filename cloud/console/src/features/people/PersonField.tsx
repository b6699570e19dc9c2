import clsx from "clsx";
import { t } from "i18next";
import { type ComponentProps, useState } from "react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { CONTROL, SelectField } from "@/ui/Field";
import { Loaded } from "@/ui/Loaded";

import { usePerson } from "./queries";

interface Props extends Omit<ComponentProps<typeof SelectField>, "options" | "value" | "defaultValue"> {
  value?: string;
  defaultValue?: string;
  /** The words for choosing nobody, if that is allowed. */
  nobody?: string;
  except?: string;
}

/** One of the people who are still here. In a large company, a search narrows the choice. */
export function PersonField({ value, defaultValue = "", nobody, except, onChange, ...select }: Props) {
  const [picked, setPicked] = useState<string>();
  const id = value ?? picked ?? defaultValue;
  const { query, items, search, setSearch } = useListing(["people", "here"], (query) =>
    api.GET("/api/users", { params: { query: { ...query, disabled: false } } }),
  );
  const chosen = usePerson(id).data;
  const listed = (items ?? []).filter((person) => person.id !== except);
  const options = listed.map(({ id, name, email }): [string, string] => [id, `${name} (${email})`]);
  if (id && !listed.some((person) => person.id === id)) {
    options.unshift([id, chosen ? `${chosen.name} (${chosen.email})` : "…"]);
  }
  const searchable = !select.disabled && (query.hasNextPage || search !== "" || query.isPlaceholderData);
  return (
    <Loaded query={query}>
      {() => (
        <div className={clsx("grid min-w-0 items-start gap-2", searchable && "sm:grid-cols-[2fr_1fr]")}>
          <SelectField
            {...select}
            options={nobody ? [["", nobody], ...options] : options}
            value={id}
            onChange={(event) => {
              setPicked(event.target.value);
              onChange?.(event);
            }}
          />
          {searchable && (
            <input
              type="search"
              aria-label={t("people.narrow", { label: select.label })}
              placeholder={t("people.narrowHint")}
              maxLength={200}
              className={clsx(CONTROL, "h-9 sm:mt-[calc(1lh+0.375rem)] sm:text-sm")}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}
