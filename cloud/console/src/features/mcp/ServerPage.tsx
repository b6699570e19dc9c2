import { t } from "i18next";
import { useNavigate } from "react-router";

import { useEmployees } from "@/features/employees/queries";
import { Callout } from "@/ui/Callout";
import { Loaded } from "@/ui/Loaded";
import { BackLink } from "@/ui/Page";
import { Time } from "@/ui/Time";

import { AudienceSummary } from "./Audience";
import { useServer, useWatchWhileConnecting } from "./queries";
import { ServerActions } from "./ServerActions";
import { ServerTools } from "./ServerTools";
import { addressOf, lastError, Status } from "./Status";

export function ServerPage({ id }: { id: string }) {
  const navigate = useNavigate();
  const query = useServer(id);
  const importer = useEmployees().data?.find((employee) => employee.id === query.data?.imported_by);
  useWatchWhileConnecting([query.data]);
  return (
    <Loaded query={query}>
      {(server) => (
        <>
          <header className="flex flex-wrap items-start gap-x-6 gap-y-3">
            <div className="flex min-w-0 grow basis-64 flex-col gap-1">
              <div className="flex items-center gap-1">
                <BackLink to="/tools" />
                <h2 className="me-1 min-w-0 text-lg font-semibold wrap-anywhere">{server.name}</h2>
                <Status server={server} />
              </div>
              <p className="font-mono text-xs wrap-anywhere text-muted">{addressOf(server)}</p>
              <p className="flex flex-wrap gap-x-4 text-sm text-muted">
                <span>
                  {t("mcp.audienceIs")}
                  <AudienceSummary server={server} />
                </span>
                {importer && <span>{t("mcp.importedBy", { name: importer.name })}</span>}
                {server.checked_at && (
                  <span>
                    {t("mcp.checked")}
                    <Time at={server.checked_at} />
                  </span>
                )}
              </p>
            </div>
            <ServerActions server={server} onRemoved={() => void navigate("/tools", { replace: true })} />
          </header>
          {server.error && (
            <Callout tone="danger">
              <span className="whitespace-pre-wrap">{lastError(server)}</span>
            </Callout>
          )}
          <ServerTools server={server} />
        </>
      )}
    </Loaded>
  );
}
