import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import type { ComponentProps } from "react";

import { api, data } from "@/api/client";
import { size } from "@/lib/format";
import { TextField } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { SettingsForm } from "@/ui/SettingsForm";

import { BudgetFields, budgets, LimitField, limitOf, QuotaField, QUOTAS, quotas } from "./fields";
import { Gauge } from "./Gauge";
import { changeLimits, useLimits } from "./queries";

const GIGABYTE = 2 ** 30;

const storage = (value: Values) => ({
  max_storage_bytes: value("storage") ? Math.round(Number(value("storage")) * GIGABYTE) : null,
});

const reach = (value: Values) => ({
  max_calls_per_request: limitOf(value("calls")),
  max_hops: Number(value("hops")),
  min_heartbeat_minutes: Number(value("heartbeat")),
});

interface GroupProps extends Pick<ComponentProps<typeof SettingsForm>, "children"> {
  name: "members" | "budget" | "storage" | "reach";
  read: (value: Values) => Parameters<typeof changeLimits>[0];
}

function Group({ name, read, children }: GroupProps) {
  const [title, hint] = [t(`usage.groups.${name}.title`), t(`usage.groups.${name}.hint`)];
  return (
    <SettingsForm title={title} hint={hint} action={(value) => changeLimits(read(value))}>
      <div className="grid gap-4 sm:grid-cols-2">{children}</div>
    </SettingsForm>
  );
}

export function CompanyLimits() {
  const used = useQuery({ queryKey: ["usage", "company"], queryFn: () => data(api.GET("/api/usage/company")) }).data;
  return (
    <Loaded query={useLimits()}>
      {(limits) => (
        <div className="flex max-w-3xl flex-col gap-5">
          <Group name="members" read={quotas}>
            {QUOTAS.map((name) => (
              <QuotaField key={name} name={name} of={limits} />
            ))}
          </Group>
          <Group name="budget" read={budgets}>
            <BudgetFields of={limits} used={used} />
          </Group>
          <Group name="storage" read={storage}>
            <LimitField
              name="storage"
              step="any"
              label={t("usage.limits.storage")}
              limit={limits.max_storage_bytes && Number((limits.max_storage_bytes / GIGABYTE).toPrecision(7))}
              hint={used && <Gauge used={used.storage_bytes} limit={limits.max_storage_bytes} format={size} />}
            />
          </Group>
          <Group name="reach" read={reach}>
            <LimitField
              name="calls"
              label={t("usage.limits.calls")}
              hint={t("usage.limits.callsHint")}
              limit={limits.max_calls_per_request}
            />
            <TextField
              name="hops"
              type="number"
              min={1}
              max={100}
              label={t("usage.limits.hops")}
              hint={t("usage.limits.hopsHint")}
              defaultValue={limits.max_hops}
            />
            <TextField
              name="heartbeat"
              type="number"
              min={1}
              max={10080}
              label={t("usage.limits.heartbeat")}
              defaultValue={limits.min_heartbeat_minutes}
            />
          </Group>
        </div>
      )}
    </Loaded>
  );
}
