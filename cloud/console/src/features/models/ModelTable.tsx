import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { count, money } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { byId, type Column, Table } from "@/ui/Table";

import { ModelActions } from "./ModelActions";
import { providerName, useProviders } from "./queries";

type Model = Schema<"ModelOut">;

const price = (dollars: number | null) => (dollars === null ? "–" : money(dollars));

export function ModelTable({ rows }: { rows: Model[] }) {
  const { is_sample } = useMe().company;
  const usage = useQuery({ queryKey: ["models", "usage"], queryFn: () => data(api.GET("/api/usage/models")) }).data;
  const columns: Column<Model>[] = [
    { title: t("models.model"), kind: "main", cell: (model) => <Identity model={model} /> },
    {
      title: t("models.context"),
      kind: "extra",
      cell: ({ context_tokens }) => (context_tokens ? count(context_tokens) : "–"),
    },
    {
      title: t("models.prices"),
      kind: "extra",
      cell: ({ kind, input_price, output_price }) =>
        kind === "chat" ? `${price(input_price)} / ${price(output_price)}` : price(input_price),
    },
    {
      title: t("models.usage"),
      kind: "number",
      cell: ({ id }) => <Usage used={usage?.items.find(({ model_id }) => model_id === id)} />,
    },
    { title: t("ui.actions"), kind: "actions", cell: (model) => !is_sample && <ModelActions model={model} /> },
  ];
  return <Table stacked rows={rows} columns={columns} rowKey={byId} />;
}

function Identity({ model }: { model: Model }) {
  const provider = providerName(model.provider, useProviders().data);
  const keys = model.key_masks.length > 1 && t("models.keyCount", { keys: model.key_masks.length });
  return (
    <>
      <p className="flex items-center gap-2 max-sm:pe-14">
        <span className="truncate font-medium">{model.name}</span>
        {model.is_default && <Badge tone="accent">{t("models.default")}</Badge>}
        {model.vision && <Badge>{t("models.images")}</Badge>}
      </p>
      <p className="truncate text-sm text-muted max-sm:pe-14">
        {[provider, model.label && model.model, keys, model.base_url].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

function Usage({ used }: { used?: Schema<"ModelUsage"> }) {
  if (!used) return <span className="text-muted max-sm:hidden">–</span>;
  const tokens = (used.estimated ? "≈ " : "") + count(used.input_tokens + used.output_tokens);
  const percent = Math.round((100 * used.cached_tokens) / used.input_tokens);
  const notes = [
    t("models.calls", { count: used.calls, calls: count(used.calls) }),
    used.failed_calls > 0 && t("models.failed", { calls: count(used.failed_calls) }),
    used.cached_tokens > 0 && t("models.cached", { percent }),
  ];
  return (
    <div className="max-sm:text-start">
      <p>{[t("models.tokens", { tokens }), used.cost !== null && money(used.cost)].filter(Boolean).join(" · ")}</p>
      <p className="text-xs text-muted">{notes.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
