import { keepPreviousData, type QueryKey, useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import { data } from "./client";

const PAGE_SIZE = 50;

type FetchPage<Item> = (query: {
  q?: string;
  cursor?: string;
  limit: number;
}) => Promise<{ data?: { items: Item[]; next_cursor: string | null } }>;

export type Listing<Item> = ReturnType<typeof useListing<Item>>;

/** A list that the server searches and pages. */
export function useListing<Item>(key: QueryKey, fetchPage: FetchPage<Item>) {
  const [search, setSearch] = useState("");
  const q = useSettled(search.trim());
  const query = useInfiniteQuery({
    queryKey: [...key, { q }],
    queryFn: ({ pageParam }) => data(fetchPage({ q: q || undefined, cursor: pageParam, limit: PAGE_SIZE })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    placeholderData: keepPreviousData,
  });
  return { query, items: query.data?.pages.flatMap((page) => page.items), search, setSearch, searched: q };
}

/** Every page, for a picker. */
export async function everything<Item>(fetchPage: FetchPage<Item>, cursor?: string): Promise<Item[]> {
  const { items, next_cursor } = await data(fetchPage({ cursor, limit: 1000 }));
  return next_cursor ? [...items, ...(await everything(fetchPage, next_cursor))] : items;
}

function useSettled(value: string) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), value ? 150 : 0);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
