import { t } from "i18next";
import { Plus } from "lucide-react";
import { Outlet } from "react-router";

import { useAdding } from "@/lib/address";
import { Button } from "@/ui/Button";
import { Page } from "@/ui/Page";

import { InviteDialog } from "./InviteDialog";

export function PeoplePage() {
  const inviting = useAdding();
  const invite = (
    <Button look="primary" icon={Plus} onClick={inviting.open}>
      {t("people.invite")}
    </Button>
  );
  return (
    <Page
      title={t("shell.nav.people")}
      hint={t("people.hint")}
      actions={invite}
      tabs={[
        ["/people", t("shell.nav.people")],
        ["/people/invitations", t("people.invitations")],
        ["/people/departments", t("shell.people.departments")],
        ["/people/import", t("shell.people.import")],
        ["/people/sign-in", t("shell.people.signIn")],
      ]}
    >
      <Outlet />
      {inviting.isOpen && <InviteDialog onClose={inviting.close} />}
    </Page>
  );
}
