import { t } from "i18next";
import { Eye, ListOrdered, MessageSquare, ScrollText } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { useMe } from "@/api/me";
import { InspectDialog } from "@/features/inspections/InspectDialog";
import { MenuItem, RowMenu } from "@/ui/Menu";

import type { Run } from "./spending";

export function RunActions({ run }: { run: Run }) {
  const { isAdmin } = useMe();
  const navigate = useNavigate();
  const [inspecting, setInspecting] = useState(false);
  return (
    <>
      <RowMenu name={run.agent_name}>
        <MenuItem icon={ListOrdered} onSelect={() => void navigate(`/runs/${run.id}`)}>
          {t("runs.replay.open")}
        </MenuItem>
        {run.conversation_id ? (
          <MenuItem icon={MessageSquare} onSelect={() => void navigate(`/chat/${run.conversation_id}`)}>
            {t("runs.conversation")}
          </MenuItem>
        ) : (
          isAdmin && (
            <MenuItem icon={Eye} onSelect={() => setInspecting(true)}>
              {t("inspections.open")}
            </MenuItem>
          )
        )}
        {isAdmin && (
          <MenuItem icon={ScrollText} onSelect={() => void navigate(`/audit?run=${run.id}`)}>
            {t("runs.audit")}
          </MenuItem>
        )}
      </RowMenu>
      {inspecting && (
        <InspectDialog objectId={run.id} person={run.requester_name} onClose={() => setInspecting(false)} />
      )}
    </>
  );
}
