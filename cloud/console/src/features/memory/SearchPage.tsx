import { t } from "i18next";
import { TextSearch } from "lucide-react";

import { api } from "@/api/client";
import { useParameter } from "@/lib/address";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { Page } from "@/ui/Page";

import { Results } from "./Results";
import { SearchBox, useSearched } from "./SearchBox";

const PLACES = ["chats", "files"] as const;

export function SearchPage() {
  const searched = useSearched();
  const [chosen, choose] = useParameter("only");
  const only = PLACES.find((place) => place === chosen);
  return (
    <Page narrow title={t("shell.nav.search")} hint={t("memory.searchHint")}>
      <div className="flex gap-2">
        <SearchBox autoFocus label={t("memory.searchAll")} />
        <Select
          aria-label={t("memory.where")}
          className="shrink-0"
          options={[["", t("memory.only.all")], ...PLACES.map((place) => [place, t(`memory.only.${place}`)] as const)]}
          value={only ?? ""}
          onChange={(event) => choose(event.target.value || null)}
        />
      </div>
      {searched ? (
        <Results
          queryKey={["search", only]}
          search={(q) => api.GET("/api/search", { params: { query: { q, only } } })}
          advice={t("memory.nothingHint")}
        />
      ) : (
        <Empty icon={TextSearch} title={t("memory.startTitle")} hint={t("memory.startHint")} />
      )}
    </Page>
  );
}
