import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import {
  Activity,
  BookOpen,
  Bot,
  ChevronRight,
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
import { UnreadGroups } from "@/features/groups/UnreadGroups";
import { Bell } from "@/features/notices/Bell";
import { useNeedsGuide } from "@/features/start/steps";
import { stored } from "@/lib/stored";
import { Badge } from "@/ui/Badge";
import { ButtonLink } from "@/ui/Button";

import logo from "../../../../../assets/logo.svg";
import { AccountMenu } from "./AccountMenu";
import type { shell } from "./text";

const useFolded = stored<Record<string, boolean>>("folded", {});

export function Sidebar() {
  const { company, isAdmin, isPlatformAdmin } = useMe();
  return (
    <div className="flex h-full flex-col gap-2 p-2">
      <div className="flex h-12 shrink-0 items-center ps-2">
        <img src={logo} alt="" className="me-2.5 size-6" />
        <span className="grow truncate font-semibold">{company.name}</span>
        <ButtonLink
          to="/search"
          look="quiet"
          icon={Search}
          aria-label={t("shell.nav.search")}
          title={t("shell.nav.search")}
          className="px-2!"
        />
        <Bell />
      </div>
      <nav aria-label={t("shell.menu")} className="flex grow flex-col gap-px overflow-y-auto">
        {useNeedsGuide() && <Item page="start" icon={Rocket} />}
        <Item page="chat" icon={MessageSquare} />
        <Item page="groups" icon={MessagesSquare}>
          <UnreadGroups />
        </Item>
        <Item page="plaza" icon={Megaphone} />
        <Item page="approvals" icon={ShieldCheck}>
          <PendingCount />
        </Item>
        <Part name="staff">
          <Item page="dashboard" icon={LayoutDashboard} />
          <Item page="employees" icon={Bot} />
          <Item page="organisation" icon={Network} />
          <Item page="devices" icon={Laptop} />
          <Item page="runs" icon={Activity} />
          <Item page="usage" icon={ChartColumn} />
        </Part>
        <Part name="library">
          <Item page="files" icon={Folder} />
          <Item page="knowledge" icon={Library} />
          <Item page="skills" icon={BookOpen} />
          <Item page="pages" icon={Globe} />
        </Part>
        {isAdmin && (
          <Part name="admin">
            <Item page="people" icon={Users} />
            <Item page="rules" icon={Scale} />
            <Item page="models" icon={Cpu} />
            <Item page="tools" icon={Wrench} />
            <Item page="audit" icon={ScrollText} />
            {isPlatformAdmin && <Item page="companies" icon={Building2} />}
          </Part>
        )}
      </nav>
      <AccountMenu />
    </div>
  );
}

function Part({ name, children }: { name: keyof typeof shell.parts; children: ReactNode }) {
  const folded = useFolded((parts) => parts[name]);
  return (
    <details
      open={!folded}
      className="group mt-2"
      onToggle={(event) => useFolded.setState({ [name]: !event.currentTarget.open })}
    >
      <summary className="flex h-6 cursor-pointer list-none items-center gap-1 rounded-md px-2.5 text-xs font-medium text-muted -outline-offset-2 hover:text-text pointer-coarse:h-9">
        {t(`shell.parts.${name}`)}
        <ChevronRight className="size-3 group-open:rotate-90" />
      </summary>
      <div className="flex flex-col gap-px">{children}</div>
    </details>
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
      className="flex h-7 shrink-0 items-center gap-2.5 rounded-md px-2.5 font-medium text-muted -outline-offset-2 hover:bg-sunken aria-[current]:bg-border/70 aria-[current]:text-text pointer-coarse:h-10"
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
