import { t } from "i18next";
import { useRef } from "react";
import { useNavigate, useParams } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { queries } from "@/api/queries";
import { type Employee, useEmployee } from "@/features/employees/queries";
import { useDraftShelf } from "@/lib/drafts";
import { Avatar } from "@/ui/Avatar";
import { Loaded } from "@/ui/Loaded";

import { ChatHeader } from "./ChatHeader";
import { Composer } from "./Composer";
import { type Outgoing, postMessage } from "./queries";

export function NewConversation() {
  const { employeeId = "" } = useParams();
  return (
    <Loaded query={useEmployee(employeeId)}>{(employee) => <Opening key={employee.id} employee={employee} />}</Loaded>
  );
}

/** The conversation is made with its first message. */
function Opening({ employee }: { employee: Employee }) {
  const navigate = useNavigate();
  const drafts = useDraftShelf();
  const started = useRef<Schema<"ConversationOut">>(null);

  async function send(message: Outgoing) {
    started.current ??= await data(api.POST("/api/conversations", { body: { agent_id: employee.id } }));
    const { id } = started.current;
    await postMessage(id, message);
    queries.setQueryData(["conversation", id], started.current);
    // Whatever was typed meanwhile comes along.
    drafts.write(id, drafts.read(id) + drafts.read(employee.id));
    drafts.write(employee.id, "");
    void navigate(`/chat/${id}`, { replace: true });
  }

  return (
    <>
      <ChatHeader name={employee.name} employee={employee} />
      <div className="mx-auto flex min-h-0 max-w-md grow flex-col items-center justify-center gap-2 overflow-hidden p-6 text-center">
        <Avatar large employee name={employee.name} />
        <p className="mt-2 text-lg font-semibold wrap-anywhere">{employee.name}</p>
        <p className="line-clamp-4 text-pretty text-muted">{employee.job || t("chat.greeting")}</p>
      </div>
      <Composer draftName={employee.id} name={employee.name} employee={employee} onSend={send} />
    </>
  );
}
