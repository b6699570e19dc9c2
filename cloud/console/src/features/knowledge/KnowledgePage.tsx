import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { FolderLock, Library, Plus } from "lucide-react";
import { Link } from "react-router";

import { api, data } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { useDepartments } from "@/features/directory/queries";
import { isEveryones, titleOf, type Volume } from "@/features/files/volume";
import { useAdding } from "@/lib/address";
import { count, series } from "@/lib/format";
import { Button } from "@/ui/Button";
import { TextArea } from "@/ui/Field";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";
import { byId, type Column, Table } from "@/ui/Table";

import { AddFolder, FolderMenu } from "./FolderAccess";

export function KnowledgePage() {
  const { isAdmin } = useMe();
  const adding = useAdding();
  const parts = useListing(["volumes", "knowledge"], (query) =>
    api.GET("/api/volumes", { params: { query: { ...query, kind: ["knowledge"] } } }),
  );
  const columns: Column<Volume>[] = [
    { title: t("ui.name"), kind: "main", cell: (volume) => <Part volume={volume} /> },
    { title: t("shell.nav.files"), kind: "number", cell: ({ file_count }) => count(file_count) },
    { title: t("ui.actions"), kind: "actions", cell: (volume) => isAdmin && <FolderMenu volume={volume} /> },
  ];
  const add = isAdmin && (
    <Button icon={Plus} onClick={adding.open}>
      {t("knowledge.add")}
    </Button>
  );
  return (
    <Page narrow title={t("shell.nav.knowledge")} hint={t("knowledge.hint")} actions={add}>
      <List of={parts} empty={null} searchable={parts.search !== "" || (parts.items?.length ?? 0) > 8}>
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      <Profile />
      {adding.isOpen && <AddFolder onClose={adding.close} />}
    </Page>
  );
}

function Part({ volume }: { volume: Volume }) {
  const names =
    useDepartments().data?.flatMap(({ id, name }) => (volume.department_ids.includes(id) ? name : [])) ?? [];
  const restricted = names.length ? t("knowledge.forDepartments", { names: series(names) }) : t("knowledge.forEditors");
  return (
    <Link to={`/files/${volume.id}`} className="group flex items-center gap-3">
      <span className="grid size-7 shrink-0 place-items-center rounded-md bg-sunken text-muted">
        {isEveryones(volume) ? <Library /> : <FolderLock />}
      </span>
      <span className="min-w-0">
        <span className="block truncate font-medium group-hover:underline">{titleOf(volume)}</span>
        <span className="block truncate text-sm text-muted">
          {isEveryones(volume) ? t("knowledge.forEveryone") : restricted}
        </span>
      </span>
    </Link>
  );
}

function Profile() {
  const { isAdmin } = useMe();
  const profile = useQuery({ queryKey: ["profile"], queryFn: () => data(api.GET("/api/knowledge/profile")) });
  return (
    <Loaded query={profile}>
      {({ text }) =>
        (isAdmin || text) && (
          <SettingsForm
            title={t("knowledge.profile")}
            hint={t("knowledge.profileHint")}
            readOnly={!isAdmin}
            action={(value) => api.PUT("/api/knowledge/profile", { body: { text: value("text") } })}
          >
            <TextArea
              name="text"
              label={t("knowledge.profileLabel")}
              placeholder={t("knowledge.profileExample")}
              required={false}
              rows={6}
              maxLength={4000}
              defaultValue={text}
            />
          </SettingsForm>
        )
      }
    </Loaded>
  );
}
