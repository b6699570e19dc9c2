import { t } from "i18next";
import { ChevronsUpDown, LogOut, Settings } from "lucide-react";
import { useNavigate } from "react-router";

import { api } from "@/api/client";
import { useMe } from "@/api/me";
import { forget, useSession } from "@/api/session";
import { leaveSample } from "@/features/entry/sample";
import { discardDrafts } from "@/lib/drafts";
import { Avatar } from "@/ui/Avatar";
import { Menu, MenuItem, MenuRule } from "@/ui/Menu";
import { useAction } from "@/ui/toasts";

import { Appearance } from "./Appearance";

export function AccountMenu() {
  const me = useMe();
  const navigate = useNavigate();
  const signOut = useAction(async () => {
    const { token } = useSession.getState();
    await api.POST("/api/auth/logout");
    discardDrafts();
    void navigate("/");
    forget(token);
  });
  const trigger = (
    <button
      aria-label={t("shell.account")}
      className="flex items-center gap-2.5 rounded-md p-2 text-start hover:bg-sunken"
    >
      <Avatar name={me.name} />
      <span className="min-w-0 grow truncate font-medium">{me.name}</span>
      <ChevronsUpDown className="text-muted" />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <Appearance />
      <MenuRule />
      <MenuItem icon={Settings} onSelect={() => void navigate("/settings")}>
        {t("shell.nav.settings")}
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={me.company.is_sample ? leaveSample : () => signOut.mutate()}>
        {t(me.company.is_sample ? "entry.sample.leave" : "shell.signOut")}
      </MenuItem>
    </Menu>
  );
}
