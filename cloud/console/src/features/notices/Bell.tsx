import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Bell as Icon } from "lucide-react";

import { api, data } from "@/api/client";
import { ButtonLink } from "@/ui/Button";

export function Bell() {
  const unread = useQuery({
    queryKey: ["notices", "unread"],
    queryFn: () => data(api.GET("/api/notices", { params: { query: { unread: true, limit: 99 } } })),
  }).data?.items.length;
  const label = unread ? t("notices.bell", { n: unread }) : t("shell.nav.notices");
  return (
    <ButtonLink to="/notices" look="quiet" icon={Icon} aria-label={label} title={label} className="relative px-2!">
      {!!unread && <span className="absolute end-1.5 top-1.5 size-2 rounded-full bg-accent ring-2 ring-canvas" />}
    </ButtonLink>
  );
}
