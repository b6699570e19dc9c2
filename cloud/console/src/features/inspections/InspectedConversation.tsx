import { t } from "i18next";
import { useParams } from "react-router";

import { Earlier } from "@/features/chat/Conversation";
import { useConversation, useMessages } from "@/features/chat/queries";
import { Transcript } from "@/features/chat/Transcript";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

export function InspectedConversation() {
  const { conversationId = "" } = useParams();
  const messages = useMessages(conversationId);
  return (
    <Loaded query={useConversation(conversationId)}>
      {({ title, agent_name: name }) => (
        <Page narrow back="/runs" title={title} hint={t("inspections.readOnly", { name })}>
          <Earlier messages={messages} />
          <Loaded query={messages}>
            {(page) => <Transcript conversationId={conversationId} name={name} {...page} />}
          </Loaded>
        </Page>
      )}
    </Loaded>
  );
}
