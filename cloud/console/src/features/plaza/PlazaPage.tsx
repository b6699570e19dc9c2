import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Megaphone } from "lucide-react";
import { useParams } from "react-router";

import { api, data } from "@/api/client";
import { useListing } from "@/api/lists";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { Post } from "./Post";
import { Writer } from "./Writer";

export function PlazaPage() {
  const postId = useParams()["*"];
  return (
    <Page narrow title={t("shell.nav.plaza")} hint={t("plaza.hint")} back={postId ? "/plaza" : undefined}>
      {postId ? <OnePost id={postId} /> : <Feed />}
    </Page>
  );
}

function Feed() {
  const posts = useListing(["plaza"], (query) =>
    api.GET("/api/plaza/posts", { params: { query: { ...query, limit: 20 } } }),
  );
  return (
    <>
      <Writer
        draft="new"
        label={t("plaza.write")}
        placeholder={t("plaza.placeholder")}
        submit={t("plaza.post")}
        send={(content) => api.POST("/api/plaza/posts", { body: { content } })}
      />
      <List of={posts} empty={<Empty icon={Megaphone} title={t("plaza.emptyTitle")} hint={t("plaza.emptyHint")} />}>
        {(items) => items.map((post) => <Post key={post.id} post={post} />)}
      </List>
    </>
  );
}

function OnePost({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ["plaza", id],
    queryFn: () => data(api.GET("/api/plaza/posts/{post_id}", { params: { path: { post_id: id } } })),
  });
  // A post that has been deleted must not stay on screen.
  const current = { ...query, data: query.error ? undefined : query.data };
  return <Loaded query={current}>{(post) => <Post post={post} />}</Loaded>;
}
