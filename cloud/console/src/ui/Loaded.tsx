import { t } from "i18next";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { ApiError } from "@/api/client";

import { Button, Spinner } from "./Button";
import { Callout } from "./Callout";
import { Empty } from "./Empty";

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => Promise<unknown>;
}

/** What has been fetched, or why it has not. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  // To its reader, a link with a mangled id is the same as one that leads nowhere.
  if (query.error instanceof ApiError && [404, 422].includes(query.error.status)) {
    return <Empty icon={SearchX} title={t("ui.goneTitle")} hint={t("ui.goneHint")} />;
  }
  return (
    <div className="mx-auto w-full max-w-xl p-4">
      <Callout tone="danger" action={<Button onClick={() => void query.refetch()}>{t("ui.retry")}</Button>}>
        {query.error.message}
      </Callout>
    </div>
  );
}

/** It fades in late, so that a quick answer shows no flicker. */
export function Loading() {
  return (
    <div
      role="status"
      aria-label={t("ui.loading")}
      className="grid grow place-items-center p-10 text-muted transition-opacity delay-200 starting:opacity-0"
    >
      <Spinner />
    </div>
  );
}
