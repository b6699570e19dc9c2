import { t } from "i18next";
import { EyeOff } from "lucide-react";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Time } from "@/ui/Time";

export function Inspections() {
  const inspections = useListing(["inspections"], (query) => api.GET("/api/inspections", { params: { query } }));
  return (
    <List
      of={inspections}
      empty={<Empty icon={EyeOff} title={t("inspections.emptyTitle")} hint={t("inspections.emptyHint")} />}
    >
      {(items) => (
        <ul className="card divide-y">
          {items.map(({ id, kind, admin_name: admin, person_name: person, reason, created_at }) => (
            <li key={id} className="p-4 wrap-anywhere">
              <p className="flex justify-between gap-4 font-medium">
                {t(`inspections.opened.${kind}`, { admin, person })}
                <Time at={created_at} className="shrink-0 text-sm font-normal text-muted" />
              </p>
              <p className="whitespace-pre-wrap text-muted">{reason}</p>
            </li>
          ))}
        </ul>
      )}
    </List>
  );
}
