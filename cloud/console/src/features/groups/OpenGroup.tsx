import { t } from "i18next";
import { Square } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { Button, Spinner } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { useAction } from "@/ui/toasts";

import { GroupComposer } from "./GroupComposer";
import { GroupHeader } from "./GroupHeader";
import { GroupMessage } from "./GroupMessage";
import { at, type Group, useGroup, useGroupMessages } from "./queries";

export function OpenGroup({ id }: { id: string }) {
  return <Loaded query={useGroup(id)}>{(group) => <Open key={group.id} group={group} />}</Loaded>;
}

function Open({ group }: { group: Group }) {
  const messages = useGroupMessages(group);
  const scroller = useRef<HTMLDivElement>(null);
  useSeen(group, messages.data?.items.at(-1)?.seq);
  function send(text: string) {
    scroller.current?.scrollTo({ top: 0 });
    return api.POST("/api/groups/{group_id}/messages", { params: at(group), body: { text } });
  }
  return (
    <>
      <GroupHeader group={group} />
      <div ref={scroller} className="relative flex min-h-0 grow flex-col-reverse overflow-y-auto">
        <div className="mx-auto mb-auto flex w-full max-w-3xl shrink-0 flex-col gap-4 px-4 py-6 md:px-6">
          {messages.hasNextPage && (
            <Button
              className="self-center"
              busy={messages.isFetchingNextPage}
              onClick={() => void messages.fetchNextPage()}
            >
              {t("chat.earlier")}
            </Button>
          )}
          <Loaded query={messages}>
            {({ items, working }) => (
              <div role="log" aria-label={t("chat.messages")} className="flex flex-col gap-4">
                {!items.length && <p className="py-8 text-center text-muted">{t("groups.silent")}</p>}
                {items.map((message) => (
                  <GroupMessage key={message.id} group={group} message={message} />
                ))}
                {working.length > 0 && <Working group={group} working={working} />}
              </div>
            )}
          </Loaded>
        </div>
      </div>
      <GroupComposer group={group} onSend={send} />
    </>
  );
}

function Working({ group, working }: { group: Group; working: Schema<"Work">[] }) {
  const stopping = useAction(() => api.POST("/api/groups/{group_id}/stop", { params: at(group) }));
  const firsts = working.filter(
    (work, at) => working.findIndex((other) => other.agent_name === work.agent_name) === at,
  );
  return (
    <div className="flex items-center justify-between gap-3 ps-10 text-sm text-muted">
      <ul role="status" className="flex min-w-0 flex-col gap-1">
        {firsts.map(({ run_id, agent_name: name, status }) => (
          <li key={run_id} className="flex items-center gap-2">
            {status === "running" && <Spinner />}
            <Link to={status === "waiting" ? "/approvals" : `/runs/${run_id}`} className="hover:underline">
              {t(status === "waiting" || status === "queued" ? `groups.${status}` : "groups.working", { name })}
            </Link>
          </li>
        ))}
      </ul>
      <Button icon={Square} className="*:size-3 *:fill-current" onClick={() => stopping.mutate()}>
        {t("chat.stop")}
      </Button>
    </div>
  );
}

/** A message counts as read once it was on a tab that is in view. */
function useSeen(group: Group, seq?: number) {
  const { mutate } = useAction((seq: number) =>
    api.POST("/api/groups/{group_id}/seen", { params: at(group), body: { seq } }),
  );
  const unread = group.unread > 0;
  useEffect(() => {
    const mark = () => seq && unread && !document.hidden && mutate(seq);
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [seq, unread, mutate]);
}
