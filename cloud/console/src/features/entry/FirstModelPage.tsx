import { t } from "i18next";
import { Link, Navigate } from "react-router";

import { useMe } from "@/api/me";
import { AddModel } from "@/features/models/AddModel";
import { useModels } from "@/features/models/queries";
import { Loaded } from "@/ui/Loaded";

import { Doorway } from "./Doorway";
import { SampleOffer } from "./sample";

export function FirstModelPage() {
  const me = useMe();
  const below = (
    <>
      {me.isPlatformAdmin && <SampleOffer />}
      <Link to="/start" className="link">
        {t("entry.setup.skip")}
      </Link>
    </>
  );
  return (
    <Loaded query={useModels()}>
      {(models) =>
        models.length || !me.isAdmin ? (
          <Navigate to="/" replace />
        ) : (
          <Doorway step={2} title={t("entry.setup.modelTitle")} hint={t("entry.setup.modelHint")} below={below}>
            <AddModel />
          </Doorway>
        )
      }
    </Loaded>
  );
}
