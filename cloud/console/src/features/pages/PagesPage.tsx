import { t } from "i18next";
import { Globe } from "lucide-react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { PageActions, type PublishedPage } from "./PageActions";

const columns = (): Column<PublishedPage>[] => [
  {
    title: t("pages.page"),
    kind: "main",
    cell: ({ title, path, link }) => (
      <div className="min-w-0">
        <a href={link} target="_blank" rel="noreferrer" className="block truncate font-medium hover:underline">
          {title}
        </a>
        <div className="truncate text-xs text-muted">{path}</div>
      </div>
    ),
  },
  { title: t("pages.by"), kind: "extra", cell: (page) => <span>{page.agent_name}</span> },
  { title: t("pages.for"), kind: "extra", cell: (page) => <span>{page.person_name}</span> },
  { title: t("pages.when"), kind: "extra", cell: (page) => <Time at={page.created_at} /> },
  { title: t("ui.actions"), kind: "actions", cell: (page) => <PageActions page={page} /> },
];

export function PagesPage() {
  const pages = useListing(["pages"], (query) => api.GET("/api/pages", { params: { query } }));
  return (
    <Page title={t("shell.nav.pages")} hint={t("pages.hint")}>
      <List of={pages} empty={<Empty icon={Globe} title={t("pages.emptyTitle")} hint={t("pages.emptyHint")} />}>
        {(rows) => <Table rows={rows} columns={columns()} rowKey={byId} />}
      </List>
    </Page>
  );
}
