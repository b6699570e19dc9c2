import { t } from "i18next";
import { ScanText, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { queries } from "@/api/queries";
import { Confirm } from "@/ui/Dialog";
import { MenuItem, RowMenu } from "@/ui/Menu";

import { ContextDialog } from "./ContextDialog";
import { deleteConversation } from "./queries";

/** An outside agent builds its own prompt, so there is no context to show. */
export function ConversationMenu({ id, hasContext }: { id: string; hasContext: boolean }) {
  const [doing, setDoing] = useState<"context" | "delete">();
  const navigate = useNavigate();
  const close = () => setDoing(undefined);

  async function erase() {
    await deleteConversation(id);
    await navigate("/chat", { replace: true });
    for (const kind of ["conversation", "messages"]) queries.removeQueries({ queryKey: [kind, id] });
  }

  return (
    <>
      <RowMenu name={t("chat.conversation")}>
        {hasContext && (
          <MenuItem icon={ScanText} onSelect={() => setDoing("context")}>
            {t("chat.context.title")}
          </MenuItem>
        )}
        <MenuItem danger icon={Trash2} onSelect={() => setDoing("delete")}>
          {t("chat.deleteConversation")}
        </MenuItem>
      </RowMenu>
      {doing === "context" && <ContextDialog conversationId={id} onClose={close} />}
      {doing === "delete" && (
        <Confirm
          title={t("chat.deleteConversation")}
          hint={t("chat.deleteConversationHint")}
          submit={t("chat.delete")}
          action={erase}
          onClose={close}
        />
      )}
    </>
  );
}
