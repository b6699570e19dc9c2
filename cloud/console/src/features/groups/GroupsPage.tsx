import clsx from "clsx";
import { t } from "i18next";
import { MessagesSquare, Plus } from "lucide-react";
import { NavLink, useNavigate, useParams } from "react-router";

import { api, data } from "@/api/client";
import { useListing } from "@/api/lists";
import { useAdding } from "@/lib/address";
import { Button, IconButton } from "@/ui/Button";
import { ticked } from "@/ui/Checklist";
import { Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { List } from "@/ui/List";
import { Title } from "@/ui/Page";
import { Time } from "@/ui/Time";

import { MemberPicker } from "./Members";
import { OpenGroup } from "./OpenGroup";
import { Unread } from "./UnreadGroups";

/** A narrow screen shows either the list or one group. */
export function GroupsPage() {
  const groupId = useParams()["*"];
  const groups = useListing(["groups", "list"], (query) => api.GET("/api/groups", { params: { query } }));
  const adding = useAdding();
  const none = groups.items?.length === 0 && !groups.search && !groups.query.isPlaceholderData;
  const listFirst = !groupId && !none;
  return (
    <div className="flex min-h-0 grow">
      <nav
        aria-label={t("shell.nav.groups")}
        className={clsx("flex shrink-0 flex-col lg:w-68 lg:border-e", listFirst ? "w-full" : "max-lg:hidden")}
      >
        <header className="flex h-13 shrink-0 items-center justify-between border-b ps-4 pe-2">
          <h2 className="font-semibold">{t("shell.nav.groups")}</h2>
          <IconButton icon={Plus} label={t("groups.new")} onClick={adding.open} />
        </header>
        <div className="overflow-y-auto p-2">
          <List of={groups} empty={<p className="px-4 py-8 text-center text-sm text-muted">{t("groups.none")}</p>}>
            {(items) => (
              <ul className="flex flex-col gap-0.5">
                {items.map(({ id, name, unread, updated_at }) => (
                  <li key={id}>
                    <NavLink
                      to={`/groups/${id}`}
                      className="block rounded-md px-2.5 py-2 hover:bg-canvas aria-[current]:bg-sunken"
                    >
                      <span className="flex items-center justify-between gap-2">
                        <span className="truncate font-medium">{name}</span>
                        <Unread count={unread} />
                      </span>
                      <Time at={updated_at} className="text-xs text-muted" />
                    </NavLink>
                  </li>
                ))}
              </ul>
            )}
          </List>
        </div>
      </nav>
      <div className={clsx("flex min-w-0 grow flex-col", listFirst && "max-lg:hidden")}>
        {groupId ? (
          <OpenGroup id={groupId} />
        ) : (
          <div className="my-auto">
            <Title>{t("shell.nav.groups")}</Title>
            <Empty icon={MessagesSquare} title={t("groups.emptyTitle")} hint={t("groups.emptyHint")}>
              <Button look="primary" icon={Plus} onClick={adding.open}>
                {t("groups.new")}
              </Button>
            </Empty>
          </div>
        )}
      </div>
      {adding.isOpen && <NewGroup onClose={adding.close} />}
    </div>
  );
}

function NewGroup({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const start = (value: Values) =>
    data(api.POST("/api/groups", { body: { name: value("name"), member_ids: ticked(value("member")) } }));
  return (
    <Dialog title={t("groups.new")} onClose={onClose}>
      <Form
        submit={t("groups.start")}
        action={start}
        onDone={({ id }) => void navigate(`/groups/${id}`)}
        onCancel={onClose}
      >
        <TextField name="name" label={t("ui.name")} maxLength={200} autoComplete="off" />
        <MemberPicker />
      </Form>
    </Dialog>
  );
}
