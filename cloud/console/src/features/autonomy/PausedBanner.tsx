import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { useAction } from "@/ui/toasts";

export const useAllPaused = () =>
  useQuery({ queryKey: ["agents", "pause"], queryFn: () => data(api.GET("/api/pause")) }).data?.paused;

export function ResumeAll() {
  const resume = useAction(() => api.DELETE("/api/pause"));
  return (
    <Button busy={resume.isPending} onClick={() => resume.mutate()}>
      {t("autonomy.resumeAll")}
    </Button>
  );
}

export function PausedBanner() {
  const { isAdmin } = useMe();
  if (!useAllPaused()) return null;
  return (
    <div className="shrink-0 p-2 pb-0">
      <Callout tone="warning" action={isAdmin && <ResumeAll />}>
        {t("autonomy.allPaused")}
      </Callout>
    </div>
  );
}
