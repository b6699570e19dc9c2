import { t } from "i18next";
import { LogOut, Pencil, Trash2, Users } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { api } from "@/api/client";
import { useMe } from "@/api/me";
import { queries } from "@/api/queries";
import { Button } from "@/ui/Button";
import { Confirm, Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { BackLink, Title } from "@/ui/Page";

import { MembersDialog, removeMember } from "./Members";
import { at, type Group } from "./queries";

export function GroupHeader({ group }: { group: Group }) {
  const me = useMe();
  const navigate = useNavigate();
  const [doing, setDoing] = useState<"members" | "rename" | "leave" | "delete">();
  const close = () => setDoing(undefined);
  const { name } = group;
  const rename = (value: Values) =>
    api.PATCH("/api/groups/{group_id}", { params: at(group), body: { name: value("name") } });
  async function part() {
    await (doing === "leave"
      ? removeMember(group, me.id)
      : api.DELETE("/api/groups/{group_id}", { params: at(group) }));
    await navigate("/groups");
    queries.removeQueries({ queryKey: ["groups", group.id] });
  }
  return (
    <header className="flex h-13 shrink-0 items-center gap-1 border-b ps-4 pe-2">
      <Title>{name}</Title>
      <BackLink to="/groups" className="lg:hidden" />
      <h1 className="grow truncate font-semibold">{name}</h1>
      <Button look="quiet" icon={Users} onClick={() => setDoing("members")}>
        {t("groups.memberCount", { count: group.members.length })}
      </Button>
      <RowMenu name={name}>
        <MenuItem icon={Pencil} onSelect={() => setDoing("rename")}>
          {t("groups.rename")}
        </MenuItem>
        <MenuItem icon={LogOut} onSelect={() => setDoing("leave")}>
          {t("groups.leave")}
        </MenuItem>
        {(me.isAdmin || me.id === group.owner_id) && (
          <MenuItem danger icon={Trash2} onSelect={() => setDoing("delete")}>
            {t("groups.delete")}
          </MenuItem>
        )}
      </RowMenu>
      {doing === "members" && <MembersDialog group={group} onClose={close} />}
      {doing === "rename" && (
        <Dialog title={t("groups.rename")} onClose={close}>
          <Form submit={t("ui.save")} action={rename} onDone={close} onCancel={close}>
            <TextField name="name" label={t("ui.name")} maxLength={200} defaultValue={name} />
          </Form>
        </Dialog>
      )}
      {(doing === "leave" || doing === "delete") && (
        <Confirm
          title={t(`groups.${doing}Title`, { name })}
          hint={t(`groups.${doing}Hint`)}
          submit={t(`groups.${doing}`)}
          action={part}
          onClose={close}
        />
      )}
    </header>
  );
}
