import clsx from "clsx";
import { t } from "i18next";
import { Bell, CheckCheck, ChevronRight } from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { fromServer } from "@/i18n/server";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

type Notice = Schema<"NoticeOut">;

const markRead = ({ id }: Notice, earlier_too = false) =>
  api.POST("/api/notices/{notice_id}/read", { params: { path: { notice_id: id }, query: { earlier_too } } });

export function NoticesPage() {
  const notices = useListing(["notices", "list"], (query) => api.GET("/api/notices", { params: { query } }));
  const newestUnread = notices.items?.find((notice) => !notice.read_at);
  const marking = useAction((notice: Notice) => markRead(notice, true));
  const markAll = newestUnread && (
    <Button icon={CheckCheck} busy={marking.isPending} onClick={() => marking.mutate(newestUnread)}>
      {t("notices.markAll")}
    </Button>
  );
  return (
    <Page narrow title={t("shell.nav.notices")} hint={t("notices.hint")} actions={markAll}>
      <List of={notices} empty={<Empty icon={Bell} title={t("notices.emptyTitle")} hint={t("notices.emptyHint")} />}>
        {(items) => (
          <ul className="card divide-y">
            {items.map((notice) => (
              <Row key={notice.id} notice={notice} />
            ))}
          </ul>
        )}
      </List>
    </Page>
  );
}

function Row({ notice }: { notice: Notice }) {
  const reading = useAction(() => markRead(notice));
  return (
    <li>
      <Link
        to={notice.link}
        onClick={() => notice.read_at || reading.mutate()}
        className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-canvas/60"
      >
        <span className={clsx("size-2 shrink-0 rounded-full", !notice.read_at && "bg-accent")}>
          {!notice.read_at && <span className="sr-only">{t("notices.unread")}</span>}
        </span>
        <span className="min-w-0 grow">
          <span className={clsx("block wrap-anywhere", notice.read_at && "text-muted")}>
            {fromServer(notice.code, notice.text, notice.values)}
          </span>
          <Time at={notice.created_at} className="text-xs text-muted" />
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}
