import { t } from "i18next";
import { Activity, Folder, MessageSquare } from "lucide-react";
import { useParams } from "react-router";

import { useMe } from "@/api/me";
import { EmployeeMcp } from "@/features/mcp/EmployeeMcp";
import { EmployeeMemory } from "@/features/memory/EmployeeMemory";
import { EmployeeModels } from "@/features/models/EmployeeModels";
import { usePeople } from "@/features/people/queries";
import { EmployeeSkills } from "@/features/skills/EmployeeSkills";
import { CopyActions } from "@/features/templates/CopyActions";
import { EmployeeActivity } from "@/features/dashboard/EmployeeActivity";
import { EmployeeFocus } from "@/features/focus/EmployeeFocus";
import { EmployeeTriggers } from "@/features/triggers/EmployeeTriggers";
import { EmployeeColleagues } from "@/features/colleagues/EmployeeColleagues";
import { EmployeeAutonomy } from "@/features/autonomy/EmployeeAutonomy";
import { EmployeeBudget } from "@/features/usage/EmployeeBudget";
import { PausedNote, PauseSwitch } from "@/features/autonomy/PauseSwitch";
import { Expiry } from "@/features/usage/Expiry";
import { ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Choice } from "@/ui/Field";
import type { Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { SettingsForm } from "@/ui/SettingsForm";

import { NameAndJob, OwnerField, profile, VisibilityField } from "./fields";
import { Status } from "./Presence";
import { change, type Employee, useEmployee } from "./queries";
import { Rollover } from "./Rollover";

const TABS = [
  ["activity", EmployeeActivity],
  ["focus", EmployeeFocus],
  ["triggers", EmployeeTriggers],
  ["colleagues", EmployeeColleagues],
  ["autonomy", EmployeeAutonomy],
  ["budget", EmployeeBudget],
  ["memory", EmployeeMemory],
  ["skills", EmployeeSkills],
  ["tools", EmployeeMcp],
] as const;
const OF_ANY_HOST = ["activity", "focus", "triggers", "colleagues"];

export function EmployeePage() {
  const { employeeId = "", tab = "" } = useParams();
  const Tab = TABS.find(([name]) => name === tab)?.[1] ?? Settings;
  const tabs = ({ host }: Employee): [string, string][] => [
    [`/employees/${employeeId}`, t("employees.tabs.settings")],
    ...TABS.filter(([name]) => host !== "external" || OF_ANY_HOST.includes(name)).map(([name]): [string, string] => [
      `/employees/${employeeId}/${name}`,
      t(`employees.tabs.${name}`),
    ]),
  ];
  return (
    <Loaded query={useEmployee(employeeId)}>
      {(employee) => (
        <Page
          key={employee.id}
          back="/employees"
          title={employee.name}
          hint={
            <span className="flex flex-wrap items-center gap-2">
              <Status employee={employee} />
              {t(`employees.${employee.paused ? "hosts" : "hostHints"}.${employee.host}`)}
            </span>
          }
          tabs={tabs(employee)}
          actions={<Shortcuts employee={employee} />}
        >
          <div className="flex max-w-3xl flex-col gap-5">
            <PausedNote employee={employee} />
            <Expiry employee={employee} onlyIfNear={Tab !== Settings && Tab !== EmployeeBudget} />
            <Tab employee={employee} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Settings({ employee }: { employee: Employee }) {
  const { isAdmin } = useMe();
  return (
    <>
      {!employee.can_manage && <Callout>{t("employees.readOnly", { owner: employee.owner_name })}</Callout>}
      <Profile employee={employee} />
      {employee.host !== "external" && (
        <>
          <EmployeeModels employee={employee} />
          <Rollover employee={employee} />
        </>
      )}
      {isAdmin && <Managers employee={employee} />}
    </>
  );
}

function Shortcuts({ employee }: { employee: Employee }) {
  return (
    <>
      {employee.host === "cloud" && (
        <ButtonLink to={`/files/${employee.workspace_volume_id}`} icon={Folder}>
          <span className="max-sm:sr-only">{t("shell.nav.files")}</span>
        </ButtonLink>
      )}
      <ButtonLink to={`/runs?employee=${employee.id}`} icon={Activity}>
        <span className="max-sm:sr-only">{t("shell.nav.runs")}</span>
      </ButtonLink>
      <PauseSwitch employee={employee} />
      <ButtonLink to={`/chat/new/${employee.id}`} look="primary" icon={MessageSquare}>
        {t("employees.message")}
      </ButtonLink>
      <CopyActions employee={employee} />
    </>
  );
}

function Profile({ employee }: { employee: Employee }) {
  const { isAdmin } = useMe();
  const save = (value: Values) =>
    change(employee, {
      ...profile(value),
      owner_id: value("owner_id") || undefined,
    });
  return (
    <SettingsForm title={t("employees.profile")} readOnly={!employee.can_manage} action={save}>
      <NameAndJob employee={employee} />
      <VisibilityField employee={employee} />
      <OwnerField
        hint={t("employees.ownerHint")}
        defaultValue={employee.owner_id}
        disabled={!isAdmin || employee.host === "desktop"}
      />
    </SettingsForm>
  );
}

function Managers({ employee }: { employee: Employee }) {
  const candidates = usePeople("agent_admin").data;
  if (!candidates?.length) return null;
  return (
    <SettingsForm
      title={t("employees.managers")}
      hint={t("employees.managersHint")}
      action={(_, form) => change(employee, { admin_ids: form.getAll("admin") as string[] })}
    >
      <div className="grid gap-2 sm:grid-cols-2">
        {candidates.map(({ id, name, email }) => (
          <Choice
            key={id}
            type="checkbox"
            name="admin"
            value={id}
            label={name}
            hint={email}
            defaultChecked={employee.admin_ids.includes(id)}
          />
        ))}
      </div>
    </SettingsForm>
  );
}
