import { t } from "i18next";
import { Folder, FolderSync } from "lucide-react";
import { Link, Outlet, useParams } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { count, series } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";

import { useVolumeById, type Volume, VolumeContext } from "./volume";

const readers = ({ shared_with }: Volume) =>
  shared_with.length ? t("files.readers", { names: series(shared_with.map(({ name }) => name)) }) : t("files.nobody");

const columns = (): Column<Volume>[] => [
  {
    title: t("ui.name"),
    kind: "main",
    cell: (volume) => (
      <Link to={`/files/${volume.id}`} className="group flex items-center gap-3">
        <span className="grid size-7 shrink-0 place-items-center rounded-md bg-sunken text-muted">
          {volume.kind === "mirror" ? <FolderSync /> : <Folder />}
        </span>
        <span className="min-w-0">
          <span className="block truncate font-medium group-hover:underline">{volume.name}</span>
          <span className="block truncate text-sm text-muted">
            {volume.kind === "mirror"
              ? `${t("files.mirrorOf", { name: volume.agent_name })} · ${readers(volume)}`
              : t("files.workspace")}
          </span>
        </span>
      </Link>
    ),
  },
  { title: t("shell.nav.files"), kind: "number", cell: ({ file_count }) => count(file_count) },
];

export function VolumesPage() {
  const volumes = useListing(["volumes", "list"], (query) =>
    api.GET("/api/volumes", { params: { query: { ...query, kind: ["workspace", "mirror"] } } }),
  );
  return (
    <Page title={t("shell.nav.files")} hint={t("files.hint")}>
      <List of={volumes} empty={<Empty icon={Folder} title={t("files.emptyTitle")} hint={t("files.emptyHint")} />}>
        {(rows) => <Table rows={rows} columns={columns()} rowKey={byId} />}
      </List>
    </Page>
  );
}

export function OpenVolume() {
  const { volumeId = "" } = useParams();
  return (
    <Loaded query={useVolumeById(volumeId)}>
      {(volume) => (
        <VolumeContext key={volume.id} value={volume}>
          <Outlet />
        </VolumeContext>
      )}
    </Loaded>
  );
}
