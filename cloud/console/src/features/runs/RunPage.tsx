import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Eye, MessageSquare, ScrollText } from "lucide-react";
import { useState } from "react";
import { useParams } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { DelegationTree } from "@/features/colleagues/DelegationTree";
import { InspectDialog } from "@/features/inspections/InspectDialog";
import { exactMoment } from "@/lib/format";
import { Button, ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { causeFor, RunStatus, took } from "./RunStatus";
import { breakdown, cost, type Run, tokens } from "./spending";
import { Stepper } from "./Stepper";

export function RunPage() {
  const { runId = "" } = useParams();
  const { isAdmin } = useMe();
  const replay = useQuery({
    queryKey: ["activity", "replay", runId],
    queryFn: () => data(api.GET("/api/runs/{run_id}/replay", { params: { path: { run_id: runId } } })),
  });
  return (
    <Loaded query={replay}>
      {({ run, withheld, steps }) => (
        <Page
          key={run.id}
          back="/runs"
          title={t("runs.replay.title", { name: run.agent_name })}
          hint={<Facts run={run} />}
          actions={
            <>
              {run.conversation_id && (
                <ButtonLink to={`/chat/${run.conversation_id}`} icon={MessageSquare}>
                  {t("runs.conversation")}
                </ButtonLink>
              )}
              {isAdmin && (
                <ButtonLink to={`/audit?run=${run.id}`} icon={ScrollText}>
                  {t("runs.audit")}
                </ButtonLink>
              )}
            </>
          }
        >
          {withheld && <Withheld run={run} why={withheld} />}
          {steps.length > 0 && <Stepper steps={steps} run={run} />}
          <DelegationTree runId={run.id} />
        </Page>
      )}
    </Loaded>
  );
}

function Facts({ run }: { run: Run }) {
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
      <RunStatus status={run.status} />
      <span>{causeFor(run)}</span>
      <span>{exactMoment(run.created_at)}</span>
      {run.ended_at && <span>{took(run)}</span>}
      <span title={breakdown(run)}>{t("runs.tokenCount", { tokens: tokens(run) })}</span>
      <span>{cost(run)}</span>
    </span>
  );
}

function Withheld({ run, why }: { run: Run; why: NonNullable<Schema<"Replay">["withheld"]> }) {
  const { isAdmin } = useMe();
  const [inspecting, setInspecting] = useState(false);
  const open = isAdmin && why === "private" && (
    <Button icon={Eye} onClick={() => setInspecting(true)}>
      {t("inspections.open")}
    </Button>
  );
  return (
    <>
      <Callout action={open}>{t(`runs.replay.withheld.${why}`)}</Callout>
      {inspecting && (
        <InspectDialog inPlace objectId={run.id} person={run.requester_name} onClose={() => setInspecting(false)} />
      )}
    </>
  );
}
