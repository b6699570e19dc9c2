import { t } from "i18next";
import { Download, Trash2, Upload } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useMe } from "@/api/me";
import { useAdding, useParameter } from "@/lib/address";
import { Button } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { Page } from "@/ui/Page";
import { useAction } from "@/ui/toasts";

import { LibraryList } from "./LibraryList";
import { named, type Skill } from "./queries";
import { SkillDialog } from "./SkillDialog";
import { UploadDialog } from "./UploadDialog";
import { saveZip } from "./zips";

export function SkillsPage() {
  const { isAdmin } = useMe();
  const uploading = useAdding();
  const [opened, open] = useParameter("skill");
  const close = () => open(null);
  const upload = isAdmin && (
    <Button look="primary" icon={Upload} onClick={uploading.open}>
      {t("skills.upload")}
    </Button>
  );
  return (
    <Page title={t("shell.nav.skills")} hint={t(isAdmin ? "skills.hint" : "skills.memberHint")} actions={upload}>
      <LibraryList onOpen={open} menu={(skill) => <Actions skill={skill} />} />
      {opened && <SkillDialog name={opened} onInstalled={close} onClose={close} />}
      {isAdmin && uploading.isOpen && <UploadDialog onClose={uploading.close} />}
    </Page>
  );
}

function Actions({ skill: { id, name } }: { skill: Skill }) {
  const { isAdmin } = useMe();
  const [removing, setRemoving] = useState(false);
  const params = named(name);
  const download = useAction(() =>
    saveZip(name, api.GET("/api/skills/{skill_name}/download", { params, parseAs: "stream" })),
  );
  return (
    <>
      <RowMenu name={name}>
        <MenuItem icon={Download} onSelect={() => download.mutate()}>
          {t("skills.download")}
        </MenuItem>
        {isAdmin && id && (
          <MenuItem danger icon={Trash2} onSelect={() => setRemoving(true)}>
            {t("skills.remove")}
          </MenuItem>
        )}
      </RowMenu>
      {removing && (
        <Confirm
          title={t("skills.removeTitle", { skill: name })}
          hint={t("skills.removeFromLibrary")}
          submit={t("skills.remove")}
          action={() => api.DELETE("/api/skills/{skill_name}", { params })}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
