import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import {
  Activity,
  BookOpen,
  Bot,
  Cpu,
  Folder,
  Globe,
  Laptop,
  type LucideIcon,
  MessageSquare,
  Rocket,
  ScrollText,
  Search,
  ShieldCheck,
  Users,
  Wrench,
  Bell,
  Building2,
  ChartColumn,
  LayoutDashboard,
  Library,
  Megaphone,
  MessagesSquare,
  Network,
  Scale,
} from "lucide-react";
import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import { useNeedsGuide } from "@/features/start/steps";
import { Badge } from "@/ui/Badge";

import logo from "../../../../../assets/logo.svg";
import { AccountMenu } from "./AccountMenu";
import type { shell } from "./text";

export function Sidebar() {
  const { company, isAdmin, isPlatformAdmin } = useMe();
  return (
    <div className="flex h-full flex-col gap-2 p-2">
      <div className="flex h-12 shrink-0 items-center gap-2.5 px-2">
        <img src={logo} alt="" className="size-6" />
        <span className="truncate font-semibold">{company.name}</span>
      </div>
      <nav aria-label={t("shell.menu")} className="flex grow flex-col gap-0.5 overflow-y-auto">
        {useNeedsGuide() && <Item page="start" icon={Rocket} />}
        <Item page="chat" icon={MessageSquare} />
        <Item page="groups" icon={MessagesSquare} />
        <Item page="plaza" icon={Megaphone} />
        <Item page="search" icon={Search} />
        <Item page="approvals" icon={ShieldCheck}>
          <PendingCount />
        </Item>
        <Item page="notices" icon={Bell} />
        <Item page="dashboard" icon={LayoutDashboard} />
        <Item page="employees" icon={Bot} />
        <Item page="organisation" icon={Network} />
        <Item page="knowledge" icon={Library} />
        <Item page="files" icon={Folder} />
        <Item page="skills" icon={BookOpen} />
        <Item page="pages" icon={Globe} />
        <Item page="devices" icon={Laptop} />
        <Item page="runs" icon={Activity} />
        <Item page="usage" icon={ChartColumn} />
        {isAdmin && (
          <>
            <p className="px-2.5 pt-5 pb-1 text-xs font-medium text-muted">{t("shell.admin")}</p>
            <Item page="people" icon={Users} />
            <Item page="models" icon={Cpu} />
            <Item page="tools" icon={Wrench} />
            <Item page="rules" icon={Scale} />
            <Item page="audit" icon={ScrollText} />
            {isPlatformAdmin && <Item page="companies" icon={Building2} />}
          </>
        )}
      </nav>
      <AccountMenu />
    </div>
  );
}

function Item({
  page,
  icon: Icon,
  children,
}: {
  page: keyof typeof shell.nav;
  icon: LucideIcon;
  children?: ReactNode;
}) {
  return (
    <NavLink
      to={`/${page}`}
      className="flex h-8 shrink-0 items-center gap-2.5 rounded-md px-2.5 font-medium text-muted -outline-offset-2 hover:bg-sunken aria-[current]:bg-border/70 aria-[current]:text-text pointer-coarse:h-10"
    >
      <Icon />
      <span className="grow">{t(`shell.nav.${page}`)}</span>
      {children}
    </NavLink>
  );
}

/** How many approvals the reader can answer. */
export function PendingCount({ linked }: { linked?: boolean }) {
  const { data: pending } = useQuery({
    queryKey: ["approvals", "count"],
    queryFn: () => data(api.GET("/api/approvals", { params: { query: { status: ["pending"], limit: 99 } } })),
  });
  const count = pending?.items.filter((approval) => approval.can_decide).length;
  if (!count) return null;
  if (!linked) return <Badge tone="warning">{pending?.next_cursor ? `${count}+` : count}</Badge>;
  return (
    <Link to="/approvals" className="ms-auto me-2">
      <Badge tone="warning">{t("approvals.waitingCount", { count })}</Badge>
    </Link>
  );
}
