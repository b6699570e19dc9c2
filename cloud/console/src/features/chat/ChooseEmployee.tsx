import { t } from "i18next";
import { Bot } from "lucide-react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { Status } from "@/features/employees/Presence";
import { Who } from "@/ui/Avatar";
import { ButtonLink } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Page } from "@/ui/Page";

export function ChooseEmployee() {
  const employees = useListing(["agents", "list"], (query) => api.GET("/api/agents", { params: { query } }));
  const empty = (
    <Empty icon={Bot} title={t("employees.emptyTitle")} hint={t("employees.emptyHint")}>
      <ButtonLink to="/employees?new" look="primary">
        {t("employees.hire")}
      </ButtonLink>
    </Empty>
  );
  return (
    <Page narrow title={t("chat.choose")}>
      <List of={employees} empty={empty}>
        {(items) => (
          <ul className="card divide-y overflow-hidden">
            {items.map((employee) => (
              <li key={employee.id}>
                <Link
                  to={`/chat/new/${employee.id}`}
                  className="flex min-h-15 items-center justify-between gap-3 px-4 py-2 -outline-offset-2 hover:bg-canvas"
                >
                  <Who employee name={employee.name} about={employee.job} />
                  <Status employee={employee} />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </List>
    </Page>
  );
}
