import { QueryClient, type QueryKey } from "@tanstack/react-query";

import { ApiError } from "./client";
import { useSession } from "./session";

const mayPass = (error: Error) => error instanceof ApiError && (error.status === 0 || error.status >= 500);

// The server may well be on this machine, so the browser's idea of being offline counts for nothing.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", staleTime: 2000, retry: (failures, error) => failures < 2 && mayPass(error) },
    mutations: { networkMode: "always" },
  },
});

useSession.subscribe((now, before) => {
  if (now.token !== before.token) queries.clear();
});

const changedAgain = new Map<string, boolean>();

/** Fetch again whatever is on screen under this key. A burst of changes makes one request at a time. */
export async function refresh(...queryKey: QueryKey) {
  const id = JSON.stringify(queryKey);
  const underWay = changedAgain.has(id);
  changedAgain.set(id, true);
  if (underWay) return;
  const refetch = () => queries.invalidateQueries({ queryKey }, { cancelRefetch: false });
  // A request that is already out may have been answered before the change.
  if (queries.isFetching({ queryKey })) await refetch();
  while (changedAgain.get(id)) {
    changedAgain.set(id, false);
    await refetch();
  }
  changedAgain.delete(id);
}
