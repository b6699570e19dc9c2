import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";

export function Unread({ count }: { count?: number }) {
  if (!count) return null;
  return (
    <span
      aria-hidden
      title={t("groups.unread", { n: count })}
      className="shrink-0 rounded-full bg-accent-soft px-1.5 text-xs font-medium text-accent tabular-nums"
    >
      {count > 99 ? "99+" : count}
    </span>
  );
}

export function UnreadGroups() {
  const groups = useQuery({ queryKey: ["groups", "unread"], queryFn: () => data(api.GET("/api/groups")) });
  return <Unread count={groups.data?.items.reduce((sum, group) => sum + group.unread, 0)} />;
}
