import { keepPreviousData, type QueryKey, useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { FileText, MessageSquare, NotebookPen, SearchX } from "lucide-react";
import { Link } from "react-router";

import { data, type Schema } from "@/api/client";
import { fileLink } from "@/features/files/volume";
import { Callout } from "@/ui/Callout";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { Time } from "@/ui/Time";

import { useSearched } from "./SearchBox";

type Hit = Schema<"Hit">;

const ICONS = { chat: MessageSquare, file: FileText, note: NotebookPen };
const WHILE_INDEXING_MS = 3000;

interface Props {
  queryKey: QueryKey;
  search: (q: string) => Promise<{ data?: Schema<"Hits"> }>;
  advice: string;
}

export function Results({ queryKey, search, advice }: Props) {
  const q = useSearched();
  const query = useQuery({
    queryKey: [...queryKey, q],
    queryFn: () => data(search(q)),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.complete === false && WHILE_INDEXING_MS,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ items, complete }) => (
        <section aria-label={t("memory.results")} aria-busy={query.isPlaceholderData} className="flex flex-col gap-3">
          {!complete && <Callout>{t("memory.indexing")}</Callout>}
          {items.length ? (
            <ol className="card divide-y overflow-hidden">
              {items.map((hit, number) => (
                <Result key={number} hit={hit} />
              ))}
            </ol>
          ) : (
            <Empty icon={SearchX} title={t("memory.nothingTitle", { search: q })} hint={advice} />
          )}
        </section>
      )}
    </Loaded>
  );
}

const linkTo = ({ conversation_id, seq, place_id, source, line }: Hit) =>
  conversation_id ? `/chat/${conversation_id}?seq=${seq}` : fileLink({ id: place_id }, source, line);

function Result({ hit }: { hit: Hit }) {
  const Icon = ICONS[hit.kind];
  return (
    <li>
      <Link to={linkTo(hit)} className="flex gap-3 px-4 py-3 -outline-offset-2 hover:bg-canvas">
        <Icon className="mt-0.5 text-muted" />
        <span className="min-w-0 grow">
          <span className="flex flex-wrap items-baseline gap-x-3">
            <span className="min-w-0 grow basis-48 truncate font-medium">{hit.source}</span>
            <span className="truncate text-sm text-muted">
              {hit.place_name} · <Time at={hit.at} />
            </span>
          </span>
          <span className="mt-0.5 block text-sm leading-relaxed wrap-anywhere text-muted">
            {hit.kind === "chat" && t("memory.said", { name: hit.speaker ? t("memory.you") : hit.place_name })}
            {hit.fragments.map(({ text, matches }, number) =>
              matches ? (
                <mark key={number} className="rounded-xs bg-warning-soft font-medium text-text">
                  {text}
                </mark>
              ) : (
                text
              ),
            )}
          </span>
        </span>
      </Link>
    </li>
  );
}
