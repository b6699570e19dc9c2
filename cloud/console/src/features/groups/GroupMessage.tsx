import { t } from "i18next";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { fromServer } from "@/i18n/server";
import { saveAs } from "@/lib/download";
import { Avatar } from "@/ui/Avatar";
import { Button, IconButton } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Confirm } from "@/ui/Dialog";
import { Markdown } from "@/ui/Markdown";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

import type { Group } from "./queries";

const ON_HOVER = "opacity-0 group-hover:opacity-100 focus-visible:opacity-100 pointer-coarse:opacity-100";

export function GroupMessage({ group, message }: { group: Group; message: Schema<"GroupMessageOut"> }) {
  const me = useMe();
  const [deleting, setDeleting] = useState(false);
  const { author_name: name, by_agent, text, notice, attachments, run_id } = message;
  const path = { group_id: group.id, group_message_id: message.id };
  const saving = useAction(async (number: number) => {
    const params = { path: { ...path, number } };
    const { response } = await api.GET("/api/groups/{group_id}/messages/{group_message_id}/files/{number}", {
      params,
      parseAs: "stream",
    });
    await saveAs(attachments[number]!.name, response);
  });
  return (
    <article className="group flex gap-3">
      <Avatar name={name} employee={by_agent} />
      <div className="flex min-w-0 grow flex-col gap-1">
        <header className="flex h-7 items-center gap-2">
          <span className="truncate font-semibold">{name}</span>
          <Time at={message.created_at} className="shrink-0 text-xs text-muted" />
          {run_id && (
            <Link to={`/runs/${run_id}`} className={`shrink-0 text-xs text-muted hover:underline ${ON_HOVER}`}>
              {t("groups.steps")}
            </Link>
          )}
          {(me.isAdmin || [message.author_id, group.owner_id].includes(me.id)) && (
            <IconButton
              icon={Trash2}
              label={t("groups.deleteMessage")}
              className={`*:size-3.5 ${ON_HOVER}`}
              onClick={() => setDeleting(true)}
            />
          )}
        </header>
        {text && (
          <div data-line={by_agent ? "assistant" : "user"}>
            {by_agent ? (
              <Markdown text={text} />
            ) : (
              <p className="leading-relaxed whitespace-pre-wrap wrap-anywhere">{text}</p>
            )}
          </div>
        )}
        {notice && (
          <div data-line="notice">
            <Callout>{fromServer(notice.code, notice.text, notice.values)}</Callout>
          </div>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {attachments.map((file, number) => (
            <Button key={file.id} icon={Download} className="max-w-full" onClick={() => saving.mutate(number)}>
              <span className="truncate">{file.name}</span>
            </Button>
          ))}
        </div>
      </div>
      {deleting && (
        <Confirm
          title={t("groups.deleteMessage")}
          hint={t("groups.deleteMessageHint")}
          submit={t("groups.delete")}
          action={() => api.DELETE("/api/groups/{group_id}/messages/{group_message_id}", { params: { path } })}
          onClose={() => setDeleting(false)}
        />
      )}
    </article>
  );
}
