import { t } from "i18next";
import { FlaskConical } from "lucide-react";

import { api, data } from "@/api/client";
import { useSession } from "@/api/session";
import { Button } from "@/ui/Button";
import { useAction } from "@/ui/toasts";

/** The address and the sign-in change in one step, so that no page of one company is asked of the other. */
function switchTo(session: ReturnType<typeof useSession.getState>, path: string) {
  history.replaceState(null, "", path);
  useSession.setState(session);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function ExploreSample({ setupToken }: { setupToken?: string }) {
  const explore = useAction(
    () =>
      data(setupToken ? api.POST("/api/setup/sample", { body: { setup_token: setupToken } }) : api.POST("/api/sample")),
    ({ token }) => {
      const before = {
        token: setupToken ? null : useSession.getState().token,
        path: location.pathname + location.hash,
      };
      switchTo({ token, before }, "/");
    },
  );
  return (
    <Button icon={FlaskConical} className="text-text" busy={explore.isPending} onClick={() => explore.mutate()}>
      {t("entry.sample.explore")}
    </Button>
  );
}

export function SampleOffer({ setupToken }: { setupToken?: string }) {
  return (
    <>
      <p>{t("entry.sample.offer")}</p>
      <ExploreSample setupToken={setupToken} />
    </>
  );
}

export function leaveSample() {
  const { before } = useSession.getState();
  switchTo({ token: before?.token ?? null, before: null }, before?.path ?? "/");
}

export function SampleBanner() {
  return (
    <div
      role="note"
      className="flex items-center justify-center gap-3 bg-warning-soft px-4 py-1.5 text-sm text-warning"
    >
      <FlaskConical className="max-sm:hidden" />
      <p>{t("entry.sample.banner")}</p>
      <button className="shrink-0 font-semibold underline underline-offset-2" onClick={leaveSample}>
        {t("entry.sample.leave")}
      </button>
    </div>
  );
}
