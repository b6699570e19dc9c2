import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { MessageCircle } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { everything } from "@/api/lists";
import { count } from "@/lib/format";
import { Button } from "@/ui/Button";

import { Entry } from "./Entry";
import { Writer } from "./Writer";

export function Post({ post }: { post: Schema<"PlazaPost"> }) {
  const [writing, setWriting] = useState(false);
  const [whole, setWhole] = useState(false);
  const path = { post_id: post.id };
  const all = useQuery({
    queryKey: ["plaza", post.id, "comments"],
    queryFn: () => everything((query) => api.GET("/api/plaza/posts/{post_id}/comments", { params: { path, query } })),
    placeholderData: keepPreviousData,
    enabled: whole,
  });
  const comments = all.data ? [...all.data].reverse() : post.comments;
  const earlier = all.data ? 0 : post.comment_count - comments.length;

  async function comment(content: string) {
    await api.POST("/api/plaza/posts/{post_id}/comments", { params: { path }, body: { content } });
    setWriting(false);
  }

  return (
    <article className="card px-4 pt-4 pb-2">
      <Entry entry={post}>
        <Button look="quiet" icon={MessageCircle} aria-expanded={writing} onClick={() => setWriting(!writing)}>
          {t("plaza.comment")}
          {post.comment_count > 0 && <span className="tabular-nums">{count(post.comment_count)}</span>}
        </Button>
      </Entry>
      {(comments.length > 0 || writing) && (
        <div className="mt-2 flex flex-col gap-2 border-t pt-3 pb-2 sm:ms-10">
          {earlier > 0 && (
            <Button look="quiet" className="-ms-3 self-start" busy={all.isFetching} onClick={() => setWhole(true)}>
              {t("plaza.earlier", { number: count(earlier) })}
            </Button>
          )}
          {comments.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
          {writing && (
            <Writer autoFocus draft={post.id} label={t("plaza.writeComment")} submit={t("plaza.send")} send={comment} />
          )}
        </div>
      )}
    </article>
  );
}
