import clsx from "clsx";
import { t } from "i18next";
import { Search } from "lucide-react";
import type { ReactNode } from "react";

import type { Listing } from "@/api/lists";

import { Button } from "./Button";
import { Callout } from "./Callout";
import { CONTROL } from "./Field";
import { Loaded } from "./Loaded";

interface Props<Item> {
  of: Listing<Item>;
  empty: ReactNode;
  filters?: ReactNode;
  searchable?: boolean;
  children: (items: Item[]) => ReactNode;
}

/** Every list's search, loading, failure, emptiness and paging. */
export function List<Item>({ of: listing, empty, filters, searchable = true, children }: Props<Item>) {
  const { query, items, search, setSearch, searched } = listing;
  const nothing = searched ? (
    <p className="py-12 text-center wrap-anywhere text-muted">{t("ui.noMatch", { search: searched })}</p>
  ) : (
    empty
  );
  const offersSearch = searchable && (items?.length !== 0 || search !== "" || query.isPlaceholderData);
  return (
    <div
      className="flex flex-col gap-3"
      aria-busy={query.isPending || query.isPlaceholderData || search.trim() !== searched}
    >
      <div className="flex flex-wrap items-center gap-2 empty:hidden">
        {offersSearch && (
          <div className="relative min-w-40 flex-1 sm:max-w-72">
            <Search className="pointer-events-none absolute start-2.5 top-2.5 text-muted" />
            <input
              type="search"
              aria-label={t("ui.search")}
              placeholder={t("ui.search")}
              maxLength={200}
              className={clsx(CONTROL, "h-9 ps-8")}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
          </div>
        )}
        {filters}
      </div>
      <Loaded query={{ ...query, data: items }}>{(items) => (items.length ? children(items) : nothing)}</Loaded>
      {query.isFetchNextPageError && <Callout tone="danger">{query.error.message}</Callout>}
      {query.hasNextPage && (
        <Button className="self-center" busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {t("ui.more")}
        </Button>
      )}
    </div>
  );
}
