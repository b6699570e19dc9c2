import { t } from "i18next";
import { Cpu, Plus } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { useAdding } from "@/lib/address";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { AddModel } from "./AddModel";
import { ModelTable } from "./ModelTable";
import { useModels } from "./queries";

export function ModelsPage() {
  const { is_sample } = useMe().company;
  const adding = useAdding();
  const models = useListing(["models", "list"], (query) => api.GET("/api/models", { params: { query } }));
  const add = (
    <Button look="primary" icon={Plus} onClick={adding.open}>
      {t("models.add")}
    </Button>
  );
  return (
    <Page title={t("shell.nav.models")} hint={t("models.hint")} actions={!is_sample && add}>
      <List of={models} empty={<Empty icon={Cpu} title={t("models.emptyTitle")} hint={t("models.emptyHint")} />}>
        {(rows) => <ModelTable rows={rows} />}
      </List>
      {!is_sample && <Embedding />}
      {adding.isOpen && (
        <Dialog title={t("models.add")} onClose={adding.close}>
          <AddModel onClose={adding.close} />
        </Dialog>
      )}
    </Page>
  );
}

function Embedding() {
  const [adding, setAdding] = useState(false);
  const close = () => setAdding(false);
  return (
    <section aria-label={t("models.embedding")} className="mt-3 flex flex-col gap-3">
      <div>
        <h2 className="text-lg font-semibold">{t("models.embedding")}</h2>
        <p className="mt-0.5 text-sm text-muted">{t("models.embeddingHint")}</p>
      </div>
      <Loaded query={useModels("embedding")}>
        {(rows) =>
          rows.length ? (
            <ModelTable rows={rows} />
          ) : (
            <Button className="self-start" icon={Plus} onClick={() => setAdding(true)}>
              {t("models.addEmbedding")}
            </Button>
          )
        }
      </Loaded>
      {adding && (
        <Dialog title={t("models.addEmbedding")} onClose={close}>
          <AddModel kind="embedding" onClose={close} />
        </Dialog>
      )}
    </section>
  );
}
