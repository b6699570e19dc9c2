import { t } from "i18next";
import { KeyRound } from "lucide-react";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { toast, useAction } from "@/ui/toasts";

type Permission = Schema<"PermissionOut">;

export const scopeText = ({ scope, targets }: Schema<"Offer">) =>
  targets.length ? t(`autonomy.scopes.${scope}`, { targets: targets.join(", ") }) : t("autonomy.anyUse");

function What({ tool, scope, targets, route, agent_name, granted_by_name: person }: Permission) {
  return (
    <div className="whitespace-normal wrap-anywhere">
      <p className="font-medium">
        <span className="me-2 font-mono text-sm">{tool}</span>
        {targets ? scopeText({ scope, targets }) : t("autonomy.hiddenTarget", { person })}
      </p>
      <p className="text-sm text-muted">{t(`autonomy.whose.${route}`, { employee: agent_name, person })}</p>
    </div>
  );
}

function Revoke({ id }: Permission) {
  const revoke = useAction(
    () => api.DELETE("/api/permissions/{permission_id}", { params: { path: { permission_id: id } } }),
    () => toast(t("autonomy.revoked")),
  );
  return (
    <Button busy={revoke.isPending} onClick={() => revoke.mutate()}>
      {t("autonomy.revoke")}
    </Button>
  );
}

export function StandingPermissions({ employeeId }: { employeeId?: string }) {
  const permissions = useListing(["approvals", "permissions", employeeId], (query) =>
    api.GET("/api/permissions", { params: { query: { ...query, agent_id: employeeId } } }),
  );
  const columns: Column<Permission>[] = [
    { title: t("autonomy.permission"), kind: "main", cell: (row) => <What {...row} /> },
    { title: t("autonomy.grantedBy"), kind: "extra", cell: (row) => <span>{row.granted_by_name}</span> },
    { title: t("ui.time"), kind: "extra", cell: (row) => <Time at={row.created_at} /> },
    { title: t("autonomy.revoke"), kind: "actions", cell: (row) => <Revoke {...row} /> },
  ];
  const empty = employeeId ? (
    <p className="text-sm text-muted">{t("autonomy.noStandingHint")}</p>
  ) : (
    <Empty icon={KeyRound} title={t("autonomy.noStandingTitle")} hint={t("autonomy.noStandingHint")} />
  );
  return (
    <List of={permissions} searchable={!employeeId} empty={empty}>
      {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
    </List>
  );
}
