import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { count } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyField } from "@/ui/Copy";
import { Confirm } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

export function DirectorySync() {
  const state = useQuery({ queryKey: ["scim"], queryFn: () => data(api.GET("/api/scim")) });
  return (
    <Section title={t("signin.scim.title")} hint={t("signin.scim.hint")}>
      <Loaded query={state}>
        {(sync) => (
          <>
            <Status sync={sync} />
            <CopyField label={t("signin.scim.url")} hint={t("signin.scim.groups")} value={sync.url} />
            <Token exists={!!sync.token_issued_at} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Status({ sync }: { sync: Schema<"ScimState"> }) {
  if (!sync.token_used_at)
    return <Callout>{t(sync.token_issued_at ? "signin.scim.waiting" : "signin.scim.off")}</Callout>;
  return (
    <Callout tone="success">
      {t("signin.scim.counts", { users: count(sync.users), groups: count(sync.groups) })}{" "}
      <Time at={sync.token_used_at} />
    </Callout>
  );
}

function Token({ exists }: { exists: boolean }) {
  const [token, setToken] = useState("");
  const [asking, setAsking] = useState<"replace" | "revoke">();
  const replace = async () => setToken((await data(api.POST("/api/scim/token"))).token);
  const revoke = () => api.DELETE("/api/scim/token").then(() => setToken(""));
  const issue = useAction(replace);
  return (
    <>
      {token && <CopyField label={t("signin.scim.token")} hint={t("signin.scim.tokenHint")} value={token} />}
      <div className="flex flex-wrap justify-end gap-2">
        {exists ? (
          <>
            <Button onClick={() => setAsking("revoke")}>{t("signin.scim.revoke")}</Button>
            <Button onClick={() => setAsking("replace")}>{t("signin.scim.replace")}</Button>
          </>
        ) : (
          <Button look="primary" busy={issue.isPending} onClick={() => issue.mutate()}>
            {t("signin.scim.issue")}
          </Button>
        )}
      </div>
      {asking && (
        <Confirm
          title={t(`signin.scim.${asking}`)}
          hint={t(`signin.scim.${asking}Hint`)}
          submit={t(`signin.scim.${asking}`)}
          action={asking === "replace" ? replace : revoke}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
