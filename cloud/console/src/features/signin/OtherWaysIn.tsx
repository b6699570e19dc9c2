import { t } from "i18next";
import { KeyRound } from "lucide-react";
import { Link, useLocation } from "react-router";

import { Button, ButtonLink } from "@/ui/Button";
import { useAction } from "@/ui/toasts";

import { startSignIn, useWaysIn } from "./trip";

export function OtherWaysIn() {
  const ways = useWaysIn().data;
  const { pathname, search } = useLocation();
  const from = pathname + search;
  const start = useAction(() => startSignIn("", from));
  return (
    <>
      {(ways?.sso || ways?.company_codes) && (
        <div className="flex items-center gap-3 text-xs text-muted">
          <hr className="grow" />
          {t("signin.or")}
          <hr className="grow" />
        </div>
      )}
      {ways?.sso && (
        <Button icon={KeyRound} className="h-9" busy={start.isPending} onClick={() => start.mutate()}>
          {t("signin.sso.start")}
        </Button>
      )}
      {ways?.company_codes && (
        <ButtonLink icon={KeyRound} className="h-9" to="/sso" state={from}>
          {t("signin.sso.start")}
        </ButtonLink>
      )}
      <Link to="/reset" className="link self-center text-sm">
        {t("signin.reset.forgot")}
      </Link>
    </>
  );
}
