import { t } from "i18next";
import { Link } from "react-router";

import { useFragment } from "@/lib/address";
import { Callout } from "@/ui/Callout";
import { CopyField } from "@/ui/Copy";

import { Doorway } from "./Doorway";

export function ConnectPage() {
  const below = (
    <Link to="/" className="link">
      {t("entry.connect.console")}
    </Link>
  );
  return (
    <Doorway title={t("entry.connect.title")} hint={t("entry.connect.hint")} below={below}>
      <PairingSteps />
      {useFragment("key") ? (
        <CopyField label={t("entry.connect.link")} hint={t("entry.connect.private")} value={location.href} />
      ) : (
        <Callout tone="warning">{t("entry.connect.noKey")}</Callout>
      )}
    </Doorway>
  );
}

export function PairingSteps() {
  return (
    <ol className="list-decimal space-y-1 ps-5 marker:text-muted">
      <li>{t("entry.connect.open")}</li>
      <li>{t("entry.connect.paste")}</li>
    </ol>
  );
}
