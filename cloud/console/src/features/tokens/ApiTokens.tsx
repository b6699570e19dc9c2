import { t } from "i18next";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { moment } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Section } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { NewToken } from "./NewToken";

type Token = Schema<"ApiTokenOut">;

export function ApiTokens() {
  const [adding, setAdding] = useState(false);
  const [revoking, setRevoking] = useState<Token>();
  const tokens = useListing(["api-tokens"], (query) => api.GET("/api/tokens", { params: { query } }));
  const columns: Column<Token>[] = [
    { title: t("tokens.name"), kind: "main", cell: (token) => <Name token={token} /> },
    { title: t("tokens.created"), kind: "extra", cell: ({ created_at }) => <Time at={created_at} /> },
    {
      title: t("tokens.lastUsed"),
      kind: "extra",
      cell: ({ last_used_at }) => (last_used_at ? <Time at={last_used_at} /> : t("tokens.unused")),
    },
    {
      title: t("ui.actions"),
      kind: "actions",
      cell: (token) => <Button onClick={() => setRevoking(token)}>{t("tokens.revoke")}</Button>,
    },
  ];
  return (
    <Section title={t("settings.tabs.tokens")} hint={t("tokens.hint")}>
      <List
        of={tokens}
        searchable={false}
        empty={<Empty icon={KeyRound} title={t("tokens.emptyTitle")} hint={t("tokens.emptyHint")} />}
      >
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      <Button look="primary" icon={Plus} className="self-end" onClick={() => setAdding(true)}>
        {t("tokens.add")}
      </Button>
      {adding && <NewToken onClose={() => setAdding(false)} />}
      {revoking && (
        <Confirm
          title={t("tokens.revokeTitle", { name: revoking.name })}
          hint={t("tokens.revokeHint")}
          submit={t("tokens.revoke")}
          action={() => api.DELETE("/api/tokens/{api_token_id}", { params: { path: { api_token_id: revoking.id } } })}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Section>
  );
}

function Name({ token: { name, expires_at } }: { token: Token }) {
  const expired = expires_at !== null && new Date(expires_at) < new Date();
  return (
    <>
      <p className="flex items-center gap-2">
        <span className="truncate font-medium">{name}</span>
        {expired && <Badge tone="warning">{t("tokens.expired")}</Badge>}
      </p>
      {expires_at && !expired && (
        <p className="truncate text-sm text-muted">{t("tokens.expires", { time: moment(expires_at) })}</p>
      )}
    </>
  );
}
