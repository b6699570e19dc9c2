import clsx from "clsx";
import { t } from "i18next";
import { SquarePen } from "lucide-react";
import { NavLink, Outlet, useMatch } from "react-router";

import { api } from "@/api/client";
import { useListing } from "@/api/lists";
import { ButtonLink } from "@/ui/Button";
import { List } from "@/ui/List";
import { Time } from "@/ui/Time";

/** A narrow screen shows either the list or one conversation. */
export function ChatPage() {
  const conversations = useListing(["conversations", "list"], (query) =>
    api.GET("/api/conversations", { params: { query } }),
  );
  const none = conversations.items?.length === 0 && !conversations.search && !conversations.query.isPlaceholderData;
  const listFirst = useMatch("/chat") && !none;
  return (
    <div className="flex min-h-0 grow">
      <nav
        aria-label={t("chat.conversations")}
        className={clsx("flex shrink-0 flex-col lg:w-68 lg:border-e", listFirst ? "w-full" : "max-lg:hidden")}
      >
        <header className="flex h-13 shrink-0 items-center justify-between border-b ps-4 pe-2">
          <h2 className="font-semibold">{t("shell.nav.chat")}</h2>
          <ButtonLink
            to="/chat/new"
            look="quiet"
            icon={SquarePen}
            aria-label={t("chat.new")}
            title={t("chat.new")}
            className="px-2!"
          />
        </header>
        <div className="overflow-y-auto p-2">
          <List of={conversations} empty={<p className="px-4 py-8 text-center text-sm text-muted">{t("chat.none")}</p>}>
            {(items) => (
              <ul className="flex flex-col gap-0.5">
                {items.map((conversation) => (
                  <li key={conversation.id}>
                    <NavLink
                      to={`/chat/${conversation.id}`}
                      className="block rounded-md px-2.5 py-2 hover:bg-canvas aria-[current]:bg-sunken"
                    >
                      <span className="block truncate font-medium">
                        {conversation.title || conversation.agent_name}
                      </span>
                      <span className="flex justify-between gap-2 text-xs text-muted">
                        <span className="truncate">{conversation.agent_name}</span>
                        <Time at={conversation.updated_at} className="shrink-0" />
                      </span>
                    </NavLink>
                  </li>
                ))}
              </ul>
            )}
          </List>
        </div>
      </nav>
      <div className={clsx("flex min-w-0 grow flex-col", listFirst && "max-lg:hidden")}>
        <Outlet />
      </div>
    </div>
  );
}
