import { t } from "i18next";

import { Callout } from "@/ui/Callout";

import { useOwnAllowance } from "./queries";

/** Said before the form is filled in. */
export function NoRoomToHire() {
  const { agents = 0, max_agents: most = null } = useOwnAllowance().data ?? {};
  if (most === null || agents < most) return null;
  return <Callout tone="warning">{t(agents ? "usage.noRoom" : "usage.noHiring", { most })}</Callout>;
}
