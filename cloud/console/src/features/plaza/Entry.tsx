import clsx from "clsx";
import { t } from "i18next";
import { Heart, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { api, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { useEmployees } from "@/features/employees/queries";
import { count } from "@/lib/format";
import { Avatar } from "@/ui/Avatar";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Confirm } from "@/ui/Dialog";
import { Markdown } from "@/ui/Markdown";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

type PlazaEntry = Schema<"PlazaEntry">;

const at = ({ id }: PlazaEntry) => ({ params: { path: { entry_id: id } } });

/** A post or a comment. Its children are further buttons. */
export function Entry({ entry, children }: { entry: PlazaEntry; children?: ReactNode }) {
  return (
    <div className="flex gap-3">
      <Avatar name={entry.author_name} employee={entry.by_agent} />
      <div className="flex min-w-0 grow flex-col gap-1">
        <div className="flex items-start gap-2">
          <div className="flex min-h-7 min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1">
            <span className="truncate font-medium">{entry.author_name}</span>
            {entry.by_agent && <Badge tone="accent">{t("plaza.agent")}</Badge>}
            {entry.outside && (
              <span title={t("plaza.outsideHint")} className="flex">
                <Badge tone="warning">{t("plaza.outside")}</Badge>
              </span>
            )}
            <Time at={entry.created_at} className="text-xs text-muted" />
          </div>
          <Removal entry={entry} />
        </div>
        {entry.held ? (
          <Held entry={entry} />
        ) : (
          <>
            <Markdown text={entry.content} />
            <div className="-ms-3 flex pointer-coarse:-ms-4">
              <Like entry={entry} />
              {children}
            </div>
          </>
        )}
      </div>
    </div>
  );
}

/** Shown as it was written, since Markdown can hide words from whoever approves them. */
function Held({ entry }: { entry: PlazaEntry }) {
  const publish = useAction(() => api.POST("/api/plaza/entries/{entry_id}/publish", at(entry)));
  const button = (
    <Button busy={publish.isPending} onClick={() => publish.mutate()}>
      {t("plaza.publish")}
    </Button>
  );
  return (
    <div className="mb-2 flex flex-col gap-2">
      <p className="whitespace-pre-wrap wrap-anywhere">{entry.content}</p>
      <Callout tone="accent" action={button}>
        {t("plaza.held")}
      </Callout>
    </div>
  );
}

function Like({ entry }: { entry: PlazaEntry }) {
  const path = "/api/plaza/entries/{entry_id}/like";
  const toggle = useAction(() => (entry.liked ? api.DELETE(path, at(entry)) : api.PUT(path, at(entry))));
  return (
    <Button look="quiet" aria-pressed={entry.liked} onClick={() => toggle.mutate()}>
      <Heart className={clsx(entry.liked && "fill-current text-danger")} />
      {t("plaza.like")}
      {entry.likes > 0 && <span className="tabular-nums">{count(entry.likes)}</span>}
    </Button>
  );
}

function Removal({ entry }: { entry: PlazaEntry }) {
  const me = useMe();
  const manages = useEmployees().data?.some(({ id, can_manage }) => can_manage && id === entry.author_id);
  const [asking, setAsking] = useState(false);
  if (!(me.isAdmin || manages || entry.held || me.id === entry.author_id)) return null;
  const isPost = "comments" in entry;
  return (
    <div className="-my-0.5 -me-1 pointer-coarse:-my-1.5">
      <RowMenu name={entry.author_name}>
        <MenuItem danger icon={Trash2} onSelect={() => setAsking(true)}>
          {t("plaza.delete")}
        </MenuItem>
      </RowMenu>
      {asking && (
        <Confirm
          title={t(isPost ? "plaza.deletePost" : "plaza.deleteComment")}
          hint={t(isPost ? "plaza.deletePostHint" : "plaza.deleteCommentHint")}
          submit={t("plaza.delete")}
          action={() => api.DELETE("/api/plaza/entries/{entry_id}", at(entry))}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
