import { Navigate, Route, Routes } from "react-router";

import { useSession } from "./api/session";
import { ChatPage } from "./features/chat/ChatPage";
import { ChooseEmployee } from "./features/chat/ChooseEmployee";
import { Conversation } from "./features/chat/Conversation";
import { NewConversation } from "./features/chat/NewConversation";
import { ConnectPage } from "./features/entry/ConnectPage";
import { FirstModelPage } from "./features/entry/FirstModelPage";
import { JoinPage } from "./features/entry/JoinPage";
import { SetupPage } from "./features/entry/SetupPage";
import { NoSuchPage } from "./features/shell/Fault";
import { Shell } from "./features/shell/Shell";
import { SignedIn } from "./features/shell/SignedIn";
import { usePreferences } from "./lib/preferences";
import { Toasts } from "./ui/toasts";

export function App() {
  // Every page renders again from here when the language changes, and starts afresh when the person does.
  usePreferences((preferences) => preferences.language);
  const token = useSession((session) => session.token);
  return (
    <>
      <Routes key={token}>
        <Route path="setup" element={<SetupPage />} />
        <Route path="join" element={<JoinPage />} />
        <Route path="connect" element={<ConnectPage />} />
        <Route element={<SignedIn />}>
          <Route path="setup/model" element={<FirstModelPage />} />
          <Route element={<Shell />}>
            <Route index element={<Navigate to="/chat" replace />} />
            <Route path="chat" element={<ChatPage />}>
              <Route index element={<ChooseEmployee />} />
              <Route path="new" element={<ChooseEmployee />} />
              <Route path="new/:employeeId" element={<NewConversation />} />
              <Route path=":conversationId" element={<Conversation />} />
            </Route>
            <Route path="*" element={<NoSuchPage />} />
          </Route>
        </Route>
      </Routes>
      <Toasts />
    </>
  );
}
