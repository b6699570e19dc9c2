import { t } from "i18next";
import { Ban, ExternalLink, Link } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { CopyButton, CopyField } from "@/ui/Copy";
import { Confirm, Dialog } from "@/ui/Dialog";
import { MenuItem, RowMenu } from "@/ui/Menu";

export type PublishedPage = Schema<"PublishedPageOut">;

export function PageActions({ page }: { page: PublishedPage }) {
  const [showing, setShowing] = useState<"link" | "takeDown">();
  const close = () => setShowing(undefined);
  return (
    <div className="flex justify-end">
      <CopyButton text={page.link} />
      <RowMenu name={page.title}>
        <MenuItem icon={ExternalLink} onSelect={() => window.open(page.link, "_blank", "noreferrer")}>
          {t("pages.open")}
        </MenuItem>
        <MenuItem icon={Link} onSelect={() => setShowing("link")}>
          {t("pages.showLink")}
        </MenuItem>
        <MenuItem danger icon={Ban} onSelect={() => setShowing("takeDown")}>
          {t("pages.takeDown")}
        </MenuItem>
      </RowMenu>
      {showing === "link" && (
        <Dialog title={page.title} hint={t("pages.hint")} onClose={close}>
          <CopyField label={t("pages.link")} value={page.link} />
        </Dialog>
      )}
      {showing === "takeDown" && (
        <Confirm
          title={t("pages.takeDownTitle", { title: page.title })}
          hint={t("pages.takeDownHint")}
          submit={t("pages.takeDown")}
          action={() => api.DELETE("/api/pages/{page_id}", { params: { path: { page_id: page.id } } })}
          onClose={close}
        />
      )}
    </div>
  );
}
