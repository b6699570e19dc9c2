import { t } from "i18next";
import { Download, Pencil } from "lucide-react";
import { useNavigate } from "react-router";

import { api, ApiError } from "@/api/client";
import { useListing } from "@/api/lists";
import { useParameter } from "@/lib/address";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { useAction } from "@/ui/toasts";

import { useContent } from "./content";
import { Crumbs } from "./Crumbs";
import { Editor, useFileDraft } from "./Editor";
import { FileMenu } from "./FileMenu";
import { History } from "./History";
import { Preview } from "./Preview";
import { TooLong } from "./TooLong";
import { at, download, folderLink, folderOf, isWritable, nameOf, useVolume } from "./volume";

export function FilePage() {
  const volume = useVolume();
  const navigate = useNavigate();
  const path = useParameter("path")[0] ?? "";
  const [chosen, choose] = useParameter("revision");
  const revision = chosen ? Number(chosen) : undefined;
  const line = Number(useParameter("line")[0]);
  const content = useContent(path, revision);
  const versions = useListing(["volumes", volume.id, "history", path], (query) =>
    api.GET("/api/volumes/{volume_id}/history", { params: { ...at(volume), query: { ...query, path } } }),
  );
  const { draft, keep } = useFileDraft(path);
  const saving = useAction(() => download(volume, path, revision));

  const back = folderLink(volume, folderOf(path));
  const gone = content.error instanceof ApiError && content.error.status === 404;
  const shown = gone ? undefined : content.data;
  const shared = versions.items?.find((version) => version.revision === shown?.revision)?.shared ?? true;
  const changeable = isWritable(volume) && !revision && !draft;
  const actions = shown && (
    <>
      <Button icon={Download} busy={saving.isPending} onClick={() => saving.mutate()}>
        {t("files.download")}
      </Button>
      {changeable && shown.text !== undefined && (
        <Button
          look="primary"
          icon={Pencil}
          onClick={() => keep(path, { revision: shown.revision, text: shown.text ?? "" })}
        >
          {t("ui.edit")}
        </Button>
      )}
      {changeable && <FileMenu path={path} shared={shared} onDelete={() => void navigate(back)} />}
    </>
  );
  const place = (
    <div className="flex items-center gap-2">
      <Crumbs folder={folderOf(path)} />
      {!shared && <Badge>{t("files.onlyYou")}</Badge>}
    </div>
  );
  return (
    <Page title={nameOf(path)} hint={place} back={back} actions={actions}>
      {revision && (
        <Callout tone="warning" action={<Button onClick={() => choose(null)}>{t("files.toCurrent")}</Button>}>
          {t("files.oldVersion")}
        </Callout>
      )}
      {!draft && !revision && <TooLong path={path} text={shown?.text ?? ""} />}
      <div className="grid items-start gap-6 xl:grid-cols-[minmax(0,1fr)_17rem] max-xl:grid-cols-1">
        {draft && !revision ? (
          <Loaded query={gone ? { ...content, data: { revision: 0 } } : content}>
            {(current) => <Editor {...{ path, draft, current }} forks={shared && !volume.can_change_shared} />}
          </Loaded>
        ) : (
          <Loaded query={gone ? { ...content, data: undefined } : content}>
            {(content) => (
              <section aria-label={t("files.content")} className="card p-4 md:p-6">
                <Preview path={path} content={content} line={line} />
              </section>
            )}
          </Loaded>
        )}
        <History
          versions={versions}
          shown={shown?.revision}
          earlier={!!revision}
          onChoose={(revision) => choose(revision ? `${revision}` : null)}
        />
      </div>
    </Page>
  );
}
