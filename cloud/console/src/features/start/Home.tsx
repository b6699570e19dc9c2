import { useQuery } from "@tanstack/react-query";
import { Navigate } from "react-router";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import { Loaded, Loading } from "@/ui/Loaded";

import { useNeedsGuide } from "./steps";

export function Home() {
  const needsGuide = useNeedsGuide();
  if (useMe().company.is_sample) return <LatestConversation />;
  return needsGuide === undefined ? <Loading /> : <Navigate to={needsGuide ? "/start" : "/chat"} replace />;
}

function LatestConversation() {
  const latest = useQuery({
    queryKey: ["conversations", "latest"],
    queryFn: () => data(api.GET("/api/conversations", { params: { query: { limit: 1 } } })),
  });
  return <Loaded query={latest}>{({ items }) => <Navigate to={`/chat/${items[0]?.id ?? "new"}`} replace />}</Loaded>;
}
