import { t } from "i18next";
import { Plus } from "lucide-react";

import { api, data, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { useMe } from "@/api/me";
import { useAdding } from "@/lib/address";
import { browserZone, count } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";
import { toast } from "@/ui/toasts";

export function CompaniesPage() {
  const { company } = useMe();
  const adding = useAdding();
  const companies = useListing(["companies"], (query) => api.GET("/api/tenants", { params: { query } }));
  const columns: Column<Schema<"TenantOut">>[] = [
    {
      title: t("companies.company"),
      kind: "main",
      cell: ({ id, name, is_sample }) => (
        <div className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span>
          {id === company.id && <Badge tone="accent">{t("companies.yours")}</Badge>}
          {is_sample && <Badge>{t("companies.sample")}</Badge>}
        </div>
      ),
    },
    { title: t("companies.created"), kind: "extra", cell: ({ created_at }) => <Time at={created_at} /> },
    { title: t("shell.nav.people"), kind: "number", cell: ({ people }) => count(people) },
    { title: t("shell.nav.employees"), kind: "number", cell: ({ agents }) => count(agents) },
  ];
  const add = (
    <Button look="primary" icon={Plus} onClick={adding.open}>
      {t("companies.add")}
    </Button>
  );
  return (
    <Page title={t("shell.nav.companies")} hint={t("companies.hint")} actions={add}>
      <List of={companies} empty={null}>
        {(rows) => <Table rows={rows} columns={columns} rowKey={byId} />}
      </List>
      {adding.isOpen && <NewCompany onClose={adding.close} />}
    </Page>
  );
}

function create(value: Values) {
  const admin = { name: value("admin"), email: value("email"), password: value("password"), timezone: browserZone };
  return data(api.POST("/api/tenants", { body: { name: value("name"), admin } }));
}

function NewCompany({ onClose }: { onClose: () => void }) {
  function done({ name }: Schema<"CompanyOut">) {
    toast(t("companies.added", { name }));
    onClose();
  }
  return (
    <Dialog title={t("companies.add")} onClose={onClose}>
      <Form submit={t("companies.create")} action={create} onDone={done} onCancel={onClose}>
        <TextField name="name" label={t("companies.name")} maxLength={200} autoComplete="off" />
        <TextField name="admin" label={t("companies.adminName")} maxLength={200} autoComplete="off" />
        <TextField name="email" label={t("companies.adminEmail")} inputMode="email" autoComplete="off" />
        <TextField
          name="password"
          type="password"
          label={t("companies.password")}
          hint={t("companies.passwordHint")}
          minLength={8}
          autoComplete="new-password"
        />
      </Form>
    </Dialog>
  );
}
