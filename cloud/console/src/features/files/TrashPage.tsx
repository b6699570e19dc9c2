import { t } from "i18next";
import { Trash2 } from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { size } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { Crumbs } from "./Crumbs";
import { RestoreButton } from "./History";
import { at, fileLink, folderLink, useVolume } from "./volume";

export function TrashPage() {
  const volume = useVolume();
  const trash = useListing(["volumes", volume.id, "trash"], (query) =>
    api.GET("/api/volumes/{volume_id}/trash", { params: { ...at(volume), query } }),
  );
  const columns: Column<Schema<"VersionOut">>[] = [
    {
      title: t("files.path"),
      kind: "main",
      cell: ({ path, revision }) => (
        <Link
          to={`${fileLink(volume, path)}&revision=${revision}`}
          className="block truncate font-medium hover:underline"
        >
          {path}
        </Link>
      ),
    },
    { title: t("files.changed"), kind: "extra", cell: ({ created_at }) => <Time at={created_at} /> },
    {
      title: t("files.size"),
      kind: "number",
      cell: (version) => <span className="text-muted">{size(version.size)}</span>,
    },
    { title: t("ui.actions"), kind: "actions", cell: (version) => <RestoreButton version={version} /> },
  ];
  return (
    <Page title={t("files.trash")} hint={<Crumbs folder="" />} back={folderLink(volume, "")}>
      <List
        of={trash}
        empty={<Empty icon={Trash2} title={t("files.emptyTrashTitle")} hint={t("files.emptyTrashHint")} />}
      >
        {(rows) => <Table rows={rows} columns={columns} rowKey={(version) => version.revision} />}
      </List>
    </Page>
  );
}
