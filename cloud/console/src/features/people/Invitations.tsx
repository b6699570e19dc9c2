import { t } from "i18next";
import { Link2, Mail, X } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { Badge } from "@/ui/Badge";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

import { type Invitation, invite, LinkDialog } from "./InviteDialog";

export function Invitations() {
  const invitations = useListing(["invitations"], (query) => api.GET("/api/invitations", { params: { query } }));
  const [renewed, setRenewed] = useState<Invitation>();
  const renew = useAction(({ email, role }: Invitation) => invite(email, role), setRenewed);
  const withdraw = useAction(({ id }: Invitation) =>
    api.DELETE("/api/invitations/{invitation_id}", { params: { path: { invitation_id: id } } }),
  );
  const columns: Column<Invitation>[] = [
    { title: t("ui.email"), kind: "main", cell: ({ email }) => <p className="truncate font-medium">{email}</p> },
    { title: t("people.expires"), kind: "extra", cell: ({ expires_at }) => <Time at={expires_at} /> },
    { title: t("people.role"), cell: ({ role }) => <Badge>{t(`people.roles.${role}`)}</Badge> },
    {
      title: t("ui.actions"),
      kind: "actions",
      cell: (invitation) => (
        <RowMenu name={invitation.email}>
          <MenuItem icon={Link2} onSelect={() => renew.mutate(invitation)}>
            {t("people.renew")}
          </MenuItem>
          <MenuItem danger icon={X} onSelect={() => withdraw.mutate(invitation)}>
            {t("people.withdraw")}
          </MenuItem>
        </RowMenu>
      ),
    },
  ];
  return (
    <>
      <List
        of={invitations}
        empty={<Empty icon={Mail} title={t("people.noInvitationsTitle")} hint={t("people.noInvitationsHint")} />}
      >
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {renewed && <LinkDialog invitation={renewed} onClose={() => setRenewed(undefined)} />}
    </>
  );
}
