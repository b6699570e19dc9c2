import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Outlet } from "react-router";

import { api, data } from "@/api/client";
import { listen, type ServerEvent } from "@/api/events";
import { MeContext } from "@/api/me";
import { refresh } from "@/api/queries";
import { useSession } from "@/api/session";
import { addText } from "@/features/chat/streams";
import { SignInPage } from "@/features/entry/SignInPage";
import { Loaded } from "@/ui/Loaded";

export function SignedIn() {
  const token = useSession((session) => session.token);
  return token ? <Live token={token} /> : <SignInPage />;
}

function Live({ token }: { token: string }) {
  useEffect(() => listen(token, react), [token]);
  const me = useQuery({ queryKey: ["me"], queryFn: () => data(api.GET("/api/me")) });
  return (
    <Loaded query={me}>
      {(me) => (
        <MeContext value={me}>
          <Outlet />
        </MeContext>
      )}
    </Loaded>
  );
}

function react(event: ServerEvent) {
  switch (event.type) {
    case "ready": // Anything may have happened while nobody listened.
      return void refresh();
    case "text.delta":
      return addText(event);
    case "conversation.changed":
    case "run.ended":
      void refresh("messages", event.conversation_id);
      void refresh("conversations");
      void refresh("runs");
      return void refresh("audit");
    case "activity.changed":
      void refresh("runs", "list");
      return void refresh("activity");
    case "agents.changed": // A device that comes or goes leaves no audit row.
      void refresh("activity", "dashboard");
      return void refresh("agents");
    default: // "agents.changed" and its like name the first part of a query key.
      return void refresh(event.type.replace(".changed", ""));
  }
}
