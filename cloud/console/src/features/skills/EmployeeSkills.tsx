import { t } from "i18next";
import { BookOpen, Plus, Trash2, Users } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { at, type Employee } from "@/features/employees/queries";
import { fromServer } from "@/i18n/server";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Confirm, Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { useAction } from "@/ui/toasts";

import { LibraryList } from "./LibraryList";
import { describe } from "./queries";
import { SkillDialog } from "./SkillDialog";

interface Installed {
  employee: Employee;
  skill: Schema<"InstalledSkill">;
}

export function EmployeeSkills({ employee }: { employee: Employee }) {
  const { name, owner_name: owner, can_manage } = employee;
  const onLaptop = employee.host !== "cloud";
  const [adding, setAdding] = useState(false);
  const skills = useListing(["volumes", employee.workspace_volume_id, "skills"], (query) =>
    api.GET("/api/agents/{agent_id}/skills", { params: { ...at(employee), query } }),
  );
  const add = can_manage && (
    <Button look="primary" icon={Plus} className="ms-auto" onClick={() => setAdding(true)}>
      {t("skills.add")}
    </Button>
  );
  const empty = !onLaptop && <Empty icon={BookOpen} title={t("skills.emptyTitle")} hint={t("skills.emptyHint")} />;
  return (
    <>
      {onLaptop && <Callout>{t("skills.onLaptop", { name })}</Callout>}
      {!can_manage && <Callout>{t("skills.readOnly", { name, owner })}</Callout>}
      <List of={skills} empty={empty} filters={add}>
        {(rows) => (
          <>
            {onLaptop && <h2 className="text-sm font-medium text-muted">{t("skills.hiredWith")}</h2>}
            <ul className="card divide-y">
              {rows.map((skill) => (
                <Row key={skill.path} employee={employee} skill={skill} />
              ))}
            </ul>
          </>
        )}
      </List>
      {adding && <AddSkill employee={employee} onClose={() => setAdding(false)} />}
    </>
  );
}

function Row({ employee, skill }: Installed) {
  const { name, path, code, reason, shared } = skill;
  const inCloud = employee.host === "cloud";
  const file = `/files/${employee.workspace_volume_id}/file?${new URLSearchParams({ path })}`;
  return (
    <li className="flex items-start gap-2 py-3 ps-4 pe-2">
      <div className="min-w-0 grow wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">
          {inCloud ? (
            <Link to={file} className="hover:underline">
              {name}
            </Link>
          ) : (
            name
          )}
          {reason && <Badge tone="danger">{t("skills.invalid")}</Badge>}
          {!shared && <Badge tone="accent">{t("skills.onlyYou")}</Badge>}
        </div>
        {reason ? (
          <p className="mt-0.5 text-sm text-danger">
            <code className="me-2 font-mono text-xs text-muted">{path}</code>
            {fromServer(code, reason)}
          </p>
        ) : (
          <p className="mt-0.5 line-clamp-3 text-sm text-muted">{describe(skill)}</p>
        )}
      </div>
      {inCloud && (employee.can_manage || !shared) && <Actions employee={employee} skill={skill} />}
    </li>
  );
}

function Actions({ employee, skill: { name, path, shared } }: Installed) {
  const [removing, setRemoving] = useState(false);
  const params = at(employee);
  const share = useAction(() => api.POST("/api/agents/{agent_id}/skills/share", { params, body: { path } }));
  return (
    <>
      <RowMenu name={name}>
        {!shared && employee.can_manage && (
          <MenuItem icon={Users} onSelect={() => share.mutate()}>
            {t("skills.share")}
          </MenuItem>
        )}
        <MenuItem danger icon={Trash2} onSelect={() => setRemoving(true)}>
          {t("skills.remove")}
        </MenuItem>
      </RowMenu>
      {removing && (
        <Confirm
          title={t("skills.removeTitle", { skill: name })}
          hint={t(shared ? "skills.removeShared" : "skills.removeOwn", { name: employee.name })}
          submit={t("skills.remove")}
          action={() => api.DELETE("/api/agents/{agent_id}/skills", { params: { ...params, query: { path } } })}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}

function AddSkill({ employee, onClose }: { employee: Employee; onClose: () => void }) {
  const [opened, open] = useState<string>();
  if (opened) {
    return <SkillDialog name={opened} employee={employee} onInstalled={onClose} onClose={() => open(undefined)} />;
  }
  return (
    <Dialog wide title={t("skills.add")} hint={t("skills.addHint")} onClose={onClose}>
      <LibraryList onOpen={open} />
    </Dialog>
  );
}
