import { t } from "i18next";
import { ChartColumn, Download } from "lucide-react";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { useParameter } from "@/lib/address";
import { saveAs } from "@/lib/download";
import { count, money } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Select } from "@/ui/Field";
import { List } from "@/ui/List";
import { type Column, Table } from "@/ui/Table";
import { useAction } from "@/ui/toasts";

import { tokensOf } from "./queries";
import { type Period, periods } from "./stretches";
import { usage } from "./text";
import { Trend } from "./Trend";

const GROUPINGS = ["agent", "person", "department", "model", "cause"] as const;
type Grouping = (typeof GROUPINGS)[number];
type Row = Schema<"SpendOfGroup">;

export function Report() {
  const [periodId, setPeriod] = useParameter("period");
  const all = periods();
  const period = all.find(({ id }) => id === periodId) ?? all[0];
  return (
    <>
      <section aria-label={t("usage.overTime")} className="card flex flex-col gap-4 p-4 md:p-5">
        <div className="flex items-center justify-between gap-4">
          <h2 className="text-lg font-semibold">{t("usage.overTime")}</h2>
          <Select
            aria-label={t("usage.period")}
            value={period.id}
            onChange={(event) => setPeriod(event.target.value)}
            options={all.map(({ id, label }) => [id, label])}
          />
        </div>
        <Trend stretch={period.steps} />
      </section>
      <Breakdown period={period} />
    </>
  );
}

const isCause = (key: string): key is keyof typeof usage.causes => Object.hasOwn(usage.causes, key);

function nameOf({ key, name }: Row, by: Grouping) {
  if (isCause(key)) return t(`usage.causes.${key}`);
  return name || t(by === "department" && key.startsWith("00000000-") ? "usage.noDepartment" : "usage.removed");
}

function Breakdown({ period }: { period: Period }) {
  const [wanted, setBy] = useParameter("by");
  const by = GROUPINGS.find((name) => name === wanted) ?? "agent";
  const listing = useListing(["usage", by, period.whole], (query) =>
    api.GET("/api/usage", { params: { query: { ...query, ...period.whole, by } } }),
  );
  const exporting = useAction(async () => {
    const params = { query: { ...period.steps, by } };
    const { response } = await api.GET("/api/usage/export", { params, parseAs: "stream" });
    await saveAs(`usage-by-${by}-${period.id}.csv`, response);
  });
  const most = Math.max(1, ...(listing.items ?? []).map(tokensOf));
  const columns: Column<Row>[] = [
    {
      title: t(`usage.groupings.${by}`),
      kind: "main",
      cell: (row) => (
        <>
          <p className="truncate font-medium">{nameOf(row, by)}</p>
          <div className="mt-1 h-1 rounded-full bg-accent/60" style={{ width: `${(tokensOf(row) / most) * 100}%` }} />
        </>
      ),
    },
    { title: t("usage.calls"), kind: "extra", cell: ({ calls }) => count(calls) },
    { title: t("usage.input"), kind: "extra", cell: (row) => count(row.input_tokens) },
    { title: t("usage.cached"), kind: "extra", cell: (row) => count(row.cached_tokens) },
    { title: t("usage.output"), kind: "extra", cell: (row) => count(row.output_tokens) },
    { title: t("usage.tokens"), kind: "number", cell: (row) => count(tokensOf(row)) },
    {
      title: t("usage.cost"),
      kind: "number",
      cell: ({ cost, calls, unpriced_calls }) =>
        unpriced_calls === calls ? t("runs.noPrice") : (unpriced_calls ? "≥ " : "") + money(cost),
    },
  ];
  const filters = (
    <Select
      aria-label={t("usage.groupBy")}
      value={by}
      onChange={(event) => setBy(event.target.value)}
      options={GROUPINGS.map((name) => [name, t(`usage.by.${name}`)])}
    />
  );
  const empty = <Empty icon={ChartColumn} title={t("usage.emptyTitle")} hint={t("usage.emptyHint")} />;
  return (
    <section aria-label={t("usage.breakdown")} className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-4">
        <h2 className="text-lg font-semibold">{t("usage.breakdown")}</h2>
        <Button icon={Download} busy={exporting.isPending} onClick={() => exporting.mutate()}>
          {t("usage.export")}
        </Button>
      </div>
      <List of={listing} filters={filters} empty={empty}>
        {(rows) => <Table rows={rows} columns={columns} rowKey={({ key }) => key} />}
      </List>
    </section>
  );
}
