import { t } from "i18next";
import { File, Folder, FolderOpen, Trash2 } from "lucide-react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { useParameter } from "@/lib/address";
import { size } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { ButtonLink } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { AddFiles } from "./AddFiles";
import { Crumbs } from "./Crumbs";
import { FileMenu } from "./FileMenu";
import { MirrorActions } from "./MirrorActions";
import { at, fileLink, folderLink, folderOf, isWritable, nameOf, titleOf, useVolume } from "./volume";

export function FolderPage() {
  const volume = useVolume();
  const folder = useParameter("folder")[0] ?? "";
  const actions = (
    <>
      <ButtonLink to="trash" look="quiet" icon={Trash2}>
        {t("files.trash")}
      </ButtonLink>
      {volume.kind === "mirror" ? <MirrorActions /> : isWritable(volume) && <AddFiles folder={folder} />}
    </>
  );
  return (
    <Page
      title={nameOf(folder) || titleOf(volume)}
      hint={folder ? <Crumbs folder={folderOf(folder)} /> : t(`files.${volume.kind}Hint`, { name: volume.agent_name })}
      back={folder ? folderLink(volume, folderOf(folder)) : volume.mount ? "/knowledge" : "/files"}
      actions={actions}
    >
      <Entries key={folder} folder={folder} />
    </Page>
  );
}

function Entries({ folder }: { folder: string }) {
  const volume = useVolume();
  const entries = useListing(["volumes", volume.id, "entries", folder], (query) =>
    api.GET("/api/volumes/{volume_id}/entries", { params: { ...at(volume), query: { ...query, folder } } }),
  );
  const columns: Column<Schema<"EntryOut">>[] = [
    {
      title: t("ui.name"),
      kind: "main",
      cell: ({ name, path, is_folder, shared }) => (
        <div className="flex items-center gap-2.5">
          {is_folder ? <Folder className="fill-accent-soft text-accent" /> : <File className="text-muted" />}
          <Link to={(is_folder ? folderLink : fileLink)(volume, path)} className="truncate font-medium hover:underline">
            {entries.searched ? path : name}
          </Link>
          {!shared && <Badge>{t(is_folder ? "files.holdsYours" : "files.onlyYou")}</Badge>}
        </div>
      ),
    },
    { title: t("files.changed"), kind: "extra", cell: ({ changed_at }) => <Time at={changed_at} /> },
    { title: t("files.size"), kind: "number", cell: (entry) => <span className="text-muted">{size(entry.size)}</span> },
    {
      title: t("ui.actions"),
      kind: "actions",
      cell: (entry) => !entry.is_folder && <FileMenu path={entry.path} shared={entry.shared} />,
    },
  ];
  return (
    <List
      of={entries}
      empty={
        <Empty icon={FolderOpen} title={t("files.emptyFolderTitle")} hint={t(`files.emptyFolderHint.${volume.kind}`)} />
      }
    >
      {(rows) => <Table rows={rows} columns={columns} rowKey={(entry) => `${entry.is_folder} ${entry.path}`} />}
    </List>
  );
}
