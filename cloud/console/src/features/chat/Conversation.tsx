import { t } from "i18next";
import { useEffect, useRef } from "react";
import { useParams, useSearchParams } from "react-router";

import type { Schema } from "@/api/client";
import { Awaited, useAwaited } from "@/features/colleagues/Awaited";
import { useEmployee } from "@/features/employees/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { useAction } from "@/ui/toasts";

import { ChatHeader } from "./ChatHeader";
import { Composer } from "./Composer";
import { ConversationMenu } from "./ConversationMenu";
import { Progress } from "./Progress";
import { type Outgoing, postMessage, stop, useConversation, useMessages } from "./queries";
import { Transcript } from "./Transcript";

export function Conversation() {
  const { conversationId = "" } = useParams();
  return (
    <Loaded query={useConversation(conversationId)}>
      {(conversation) => <Open key={conversation.id} {...conversation} />}
    </Loaded>
  );
}

function Open({ id, agent_id, agent_name: name }: Schema<"ConversationOut">) {
  const employee = useEmployee(agent_id).data;
  const messages = useMessages(id);
  const stopping = useAction(() => stop(id));
  const scroller = useRef<HTMLDivElement>(null);
  const unfinished = messages.data?.runs.filter((run) => !run.ended_at) ?? [];
  const isExchange = messages.data?.runs[0]?.cause === "delegation";
  const awaited = useAwaited(id, isExchange ? [] : messages.data?.lines);

  useLinkedLine(messages);

  function send(message: Outgoing) {
    scroller.current?.scrollTo({ top: 0 });
    return postMessage(id, message);
  }

  return (
    <>
      <ChatHeader
        name={name}
        employee={employee}
        menu={!isExchange && <ConversationMenu id={id} hasContext={employee?.host !== "external"} />}
      />
      {/* A reversed column stays at its end as text arrives, unless the reader has scrolled away. */}
      <div ref={scroller} className="relative flex min-h-0 grow flex-col-reverse overflow-y-auto">
        <div className="mx-auto mb-auto flex w-full max-w-3xl shrink-0 flex-col gap-4 px-4 py-6 md:px-6">
          <Earlier messages={messages} />
          <Loaded query={messages}>
            {(page) => <Transcript own={!isExchange} conversationId={id} name={name} {...page} />}
          </Loaded>
          <Progress name={name} employee={employee} unfinished={unfinished} />
          <Awaited tasks={awaited} />
        </div>
      </div>
      {isExchange ? (
        <p className="border-t p-4 text-center text-sm text-muted">{t("colleagues.exchange")}</p>
      ) : (
        <Composer
          draftName={id}
          name={name}
          employee={employee}
          onSend={send}
          onStop={unfinished.length || awaited.length ? () => stopping.mutate() : undefined}
        />
      )}
    </>
  );
}

/** Search links to a line by its number, which may be on an earlier page. */
function useLinkedLine({ data, hasNextPage, isFetching, fetchNextPage }: ReturnType<typeof useMessages>) {
  const [params, setParams] = useSearchParams();
  const seq = params.get("seq");
  useEffect(() => {
    if (!seq || !data || isFetching) return;
    const line = document.getElementById(`line-${seq}`);
    if (!line && hasNextPage) return void fetchNextPage();
    line?.scrollIntoView({ block: "center" });
    line?.animate({ backgroundColor: ["color-mix(in srgb, currentColor 15%, transparent)", "transparent"] }, 2500);
    setParams({}, { replace: true });
  }, [seq, data, hasNextPage, isFetching, fetchNextPage, setParams]);
}

export function Earlier({ messages }: { messages: ReturnType<typeof useMessages> }) {
  if (!messages.hasNextPage) return null;
  return (
    <Button className="self-center" busy={messages.isFetchingNextPage} onClick={() => void messages.fetchNextPage()}>
      {t("chat.earlier")}
    </Button>
  );
}
