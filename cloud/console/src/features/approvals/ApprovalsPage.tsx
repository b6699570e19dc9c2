import { t } from "i18next";
import { Inbox, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { Outlet } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { ruleText } from "@/features/autonomy/RuleLine";
import { Badge } from "@/ui/Badge";
import { Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { type Approval, ApprovalCard, summaryOf, Verdict } from "./ApprovalCard";

export function ApprovalsPage() {
  const tabs: [string, string][] = [
    ["/approvals", t("approvals.tabs.pending")],
    ["/approvals/decided", t("approvals.tabs.decided")],
    ["/approvals/standing", t("approvals.tabs.standing")],
    ["/approvals/digest", t("approvals.tabs.digest")],
  ];
  return (
    <Page title={t("shell.nav.approvals")} hint={t("approvals.hint")} tabs={tabs}>
      <Outlet />
    </Page>
  );
}

export function Pending() {
  const pending = useListing(["approvals", "pending"], (query) =>
    api.GET("/api/approvals", { params: { query: { ...query, status: ["pending"] } } }),
  );
  return (
    <List
      of={pending}
      empty={<Empty icon={ShieldCheck} title={t("approvals.nonePendingTitle")} hint={t("approvals.nonePendingHint")} />}
    >
      {/* Oldest first, so that a new request never slides in under the pointer. */}
      {(items) => items.toReversed().map((approval) => <ApprovalCard key={approval.id} approval={approval} />)}
    </List>
  );
}

export function Decided() {
  const [shown, setShown] = useState<Approval>();
  const decided = useListing(["approvals", "decided"], (query) =>
    api.GET("/api/approvals", {
      params: { query: { ...query, status: ["approved", "denied", "expired", "cancelled"] } },
    }),
  );
  const columns: Column<Approval>[] = [
    {
      title: t("approvals.request"),
      kind: "main",
      cell: (approval) => (
        <>
          <button className="block max-w-full truncate font-medium hover:underline" onClick={() => setShown(approval)}>
            {summaryOf(approval)}
          </button>
          <p className="truncate text-sm text-muted">
            {t("approvals.asks", { employee: approval.agent_name, person: approval.requester_name })}
          </p>
        </>
      ),
    },
    {
      title: t("approvals.decidedBy"),
      kind: "extra",
      cell: (approval) => <span>{approval.decided_by_name ?? "–"}</span>,
    },
    {
      title: t("ui.time"),
      kind: "extra",
      cell: (approval) => <Time at={approval.decided_at ?? approval.created_at} />,
    },
    { title: t("ui.status"), cell: ({ status }) => <Verdict status={status} /> },
  ];
  return (
    <>
      <List
        of={decided}
        empty={
          <Empty icon={ShieldCheck} title={t("approvals.noneDecidedTitle")} hint={t("approvals.noneDecidedHint")} />
        }
      >
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {shown && (
        <Dialog wide title={t("approvals.request")} onClose={() => setShown(undefined)}>
          <ApprovalCard approval={shown} />
        </Dialog>
      )}
    </>
  );
}

export function Digest() {
  const digest = useListing(["runs", "digest"], (query) => api.GET("/api/digest", { params: { query } }));
  const columns: Column<Schema<"DigestItem">>[] = [
    {
      title: t("approvals.action"),
      kind: "main",
      cell: ({ tool, status, agent_name, requester_name }) => (
        <>
          <p className="truncate font-mono text-sm font-medium">
            {tool} {status !== "done" && <Badge tone="danger">{t("approvals.failed")}</Badge>}
          </p>
          <p className="truncate text-sm text-muted">
            {t("approvals.didFor", { employee: agent_name, person: requester_name ?? "–" })}
          </p>
        </>
      ),
    },
    { title: t("approvals.rule"), kind: "extra", cell: ({ rule }) => rule && ruleText(rule) },
    { title: t("ui.time"), kind: "number", cell: ({ at }) => <Time at={at} /> },
  ];
  return (
    <List
      of={digest}
      empty={<Empty icon={Inbox} title={t("approvals.noDigestTitle")} hint={t("approvals.noDigestHint")} />}
    >
      {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
    </List>
  );
}
