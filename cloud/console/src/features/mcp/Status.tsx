import { t } from "i18next";

import { fromServer } from "@/i18n/server";
import { Badge } from "@/ui/Badge";

import type { Server } from "./queries";

const TONES = { connecting: "neutral", working: "success", failing: "danger" } as const;

export const Status = ({ server: { status } }: { server: Server }) => (
  <Badge dot tone={TONES[status]}>
    {t(`mcp.statuses.${status}`)}
  </Badge>
);

export const addressOf = (server: Server) => server.address || t("mcp.transports.stdio");

export const lastError = (server: Server) => fromServer("mcp_failing", server.error ?? "");
