import { t } from "i18next";
import { SquarePen } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

import { Status } from "@/features/employees/Presence";
import type { Employee } from "@/features/employees/queries";
import { Avatar } from "@/ui/Avatar";
import { ButtonLink } from "@/ui/Button";
import { BackLink, Title } from "@/ui/Page";

/** `employee` is missing while it loads, and once the reader may no longer see it. */
export function ChatHeader({ name, employee, menu }: { name: string; employee?: Employee; menu?: ReactNode }) {
  return (
    <header className="flex h-13 shrink-0 items-center gap-2.5 border-b ps-4 pe-2">
      <Title>{name}</Title>
      <BackLink to="/chat" className="lg:hidden" />
      <Avatar employee name={name} />
      <h1 className="truncate font-semibold">
        {employee ? (
          <Link to={`/employees/${employee.id}`} className="hover:underline">
            {name}
          </Link>
        ) : (
          name
        )}
      </h1>
      {employee && <Status employee={employee} />}
      <div className="ms-auto flex">
        {employee && (
          <ButtonLink to={`/chat/new/${employee.id}`} look="quiet" icon={SquarePen}>
            <span className="max-sm:sr-only">{t("chat.new")}</span>
          </ButtonLink>
        )}
        {menu}
      </div>
    </header>
  );
}
