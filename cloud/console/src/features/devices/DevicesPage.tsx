import { t } from "i18next";
import { Laptop, Plus } from "lucide-react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { Presence } from "@/features/employees/Presence";
import type { Employee } from "@/features/employees/queries";
import { useAdding } from "@/lib/address";
import { Who } from "@/ui/Avatar";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";
import { byId, type Column, Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import { ConnectDialog } from "./ConnectDialog";
import { DeviceActions } from "./DeviceActions";

const columns = (): Column<Employee>[] => [
  {
    title: t("devices.device"),
    kind: "main",
    cell: ({ id, name, host, device }) => (
      <Who employee name={name} about={device?.hostname ?? t(`employees.hosts.${host}`)}>
        <Link to={`/employees/${id}`} className="hover:underline">
          {name}
        </Link>
      </Who>
    ),
  },
  { title: t("employees.owner"), kind: "extra", cell: (employee) => <span>{employee.owner_name}</span> },
  { title: t("devices.version"), kind: "extra", cell: ({ device }) => <span>{device?.version ?? "–"}</span> },
  {
    title: t("devices.lastSeen"),
    kind: "extra",
    cell: ({ device }) =>
      device?.online ? t("devices.now") : device?.last_seen ? <Time at={device.last_seen} /> : "–",
  },
  { title: t("ui.status"), cell: (employee) => <Presence employee={employee} /> },
  {
    title: t("ui.actions"),
    kind: "actions",
    cell: (employee) => employee.can_manage && <DeviceActions employee={employee} />,
  },
];

export function DevicesPage() {
  const connecting = useAdding();
  const devices = useListing(["agents", "devices"], (query) =>
    api.GET("/api/agents", { params: { query: { ...query, host: ["desktop", "external"] } } }),
  );
  const connect = (
    <Button look="primary" icon={Plus} onClick={connecting.open}>
      {t("devices.connect")}
    </Button>
  );
  return (
    <Page title={t("shell.nav.devices")} hint={t("devices.hint")} actions={connect}>
      <List of={devices} empty={<Empty icon={Laptop} title={t("devices.emptyTitle")} hint={t("devices.emptyHint")} />}>
        {(rows) => <Table stacked rows={rows} columns={columns()} rowKey={byId} />}
      </List>
      {connecting.isOpen && <ConnectDialog onClose={connecting.close} />}
    </Page>
  );
}
