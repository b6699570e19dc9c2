import { t } from "i18next";
import { useRef } from "react";
import { useParams } from "react-router";

import type { Schema } from "@/api/client";
import { useEmployee } from "@/features/employees/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { useAction } from "@/ui/toasts";

import { ChatHeader } from "./ChatHeader";
import { Composer } from "./Composer";
import { Progress } from "./Progress";
import { postMessage, stop, useConversation, useMessages } from "./queries";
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

  function send(text: string) {
    scroller.current?.scrollTo({ top: 0 });
    return postMessage(id, text);
  }

  return (
    <>
      <ChatHeader name={name} employee={employee} />
      {/* A reversed column stays at its end as text arrives, unless the reader has scrolled away. */}
      <div ref={scroller} className="relative flex min-h-0 grow flex-col-reverse overflow-y-auto">
        <div className="mx-auto mb-auto flex w-full max-w-3xl shrink-0 flex-col gap-4 px-4 py-6 md:px-6">
          <Earlier messages={messages} />
          <Loaded query={messages}>{(page) => <Transcript conversationId={id} name={name} {...page} />}</Loaded>
          <Progress name={name} employee={employee} unfinished={unfinished} />
        </div>
      </div>
      <Composer
        draftName={id}
        name={name}
        onSend={send}
        onStop={unfinished.length ? () => stopping.mutate() : undefined}
      />
    </>
  );
}

export function Earlier({ messages }: { messages: ReturnType<typeof useMessages> }) {
  if (!messages.hasNextPage) return null;
  return (
    <Button className="self-center" busy={messages.isFetchingNextPage} onClick={() => void messages.fetchNextPage()}>
      {t("chat.earlier")}
    </Button>
  );
}
