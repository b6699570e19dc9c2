import { t } from "i18next";
import { Cpu, Plus } from "lucide-react";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { useAdding } from "@/lib/address";
import { money } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";

import { AddModel } from "./AddModel";
import { ModelActions } from "./ModelActions";
import { providerName, useProviders } from "./queries";

const price = (dollars: number | null) => (dollars === null ? "–" : money(dollars));

export function ModelsPage() {
  const { is_sample } = useMe().company;
  const adding = useAdding();
  const providers = useProviders().data;
  const models = useListing(["models", "list"], (query) => api.GET("/api/models", { params: { query } }));
  const columns: Column<Schema<"ModelOut">>[] = [
    {
      title: t("models.model"),
      kind: "main",
      cell: ({ model, provider, base_url, is_default }) => (
        <>
          <p className="flex items-center gap-2">
            <span className="truncate font-medium">{model}</span>
            {is_default && <Badge tone="accent">{t("models.default")}</Badge>}
          </p>
          <p className="truncate text-sm text-muted">
            {[providerName(provider, providers), base_url].filter(Boolean).join(" · ")}
          </p>
        </>
      ),
    },
    {
      title: t("models.prices"),
      kind: "extra",
      cell: (model) => `${price(model.input_price)} / ${price(model.output_price)}`,
    },
    { title: t("ui.actions"), kind: "actions", cell: (model) => !is_sample && <ModelActions model={model} /> },
  ];
  const add = (
    <Button look="primary" icon={Plus} onClick={adding.open}>
      {t("models.add")}
    </Button>
  );
  return (
    <Page title={t("shell.nav.models")} hint={t("models.hint")} actions={!is_sample && add}>
      <List of={models} empty={<Empty icon={Cpu} title={t("models.emptyTitle")} hint={t("models.emptyHint")} />}>
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {adding.isOpen && (
        <Dialog title={t("models.add")} onClose={adding.close}>
          <AddModel onClose={adding.close} />
        </Dialog>
      )}
    </Page>
  );
}
