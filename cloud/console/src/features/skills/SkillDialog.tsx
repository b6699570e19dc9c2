import { t } from "i18next";
import { useState } from "react";
import { useNavigate } from "react-router";

import { api, ApiError, type Schema } from "@/api/client";
import { at, type Employee, useEmployees } from "@/features/employees/queries";
import { useDraftShelf } from "@/lib/drafts";
import { series } from "@/lib/format";
import { Callout } from "@/ui/Callout";
import { Dialog } from "@/ui/Dialog";
import { SelectField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { toast } from "@/ui/toasts";

import { describe, useSkill } from "./queries";
import { ShownFiles } from "./ShownFiles";

interface Props {
  name: string;
  /** Without one, the reader chooses among those that they manage. */
  employee?: Employee;
  onInstalled: () => void;
  onClose: () => void;
}

export function SkillDialog({ name, ...props }: Props) {
  return (
    <Dialog wide title={name} onClose={props.onClose}>
      <Loaded query={useSkill(name)}>
        {(skill) => (
          <>
            <div className="-mt-2">
              <p className="wrap-anywhere">{describe(skill)}</p>
              <p className="mt-1 text-sm text-muted">
                {skill.added_by ? t("skills.addedBy", { name: skill.added_by }) : t("skills.builtIn")} ·{" "}
                {t("skills.files", { count: skill.files.length })}
              </p>
            </div>
            {skill.needs.length > 0 && (
              <Callout tone="warning">{t("skills.needs", { needs: series(skill.needs) })}</Callout>
            )}
            <ShownFiles files={skill.files} />
            <Install skill={skill} {...props} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Install({ skill, employee, onInstalled, onClose }: Omit<Props, "name"> & { skill: Schema<"SkillContents"> }) {
  const navigate = useNavigate();
  const drafts = useDraftShelf();
  const managed = useEmployees().data?.filter(({ can_manage, host }) => can_manage && host !== "external");
  const [chosenId, choose] = useState<string>();
  const [replacingFor, setReplacingFor] = useState<string>();
  const target = employee ?? managed?.find(({ id }) => id === chosenId) ?? managed?.[0];
  if (!target) return managed && <Callout>{t("skills.manageNone")}</Callout>;
  const onLaptop = target.host === "desktop";
  const replace = replacingFor === target.id;

  async function install(to: Employee) {
    const body = { name: skill.name, digest: skill.digest, replace };
    await api.POST("/api/agents/{agent_id}/skills", { params: at(to), body }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === "skill_installed")) throw error;
      setReplacingFor(to.id);
      throw new Error(t("skills.hasIt", { name: to.name }));
    });
    toast(t("skills.installed", { name: to.name, skill: skill.name }));
    onInstalled();
  }

  async function ask(to: Employee) {
    drafts.write(to.id, [drafts.read(to.id), t("skills.request", { skill: skill.name })].join("\n").trim());
    await navigate(`/chat/new/${to.id}`);
  }

  return (
    <Form
      key={target.id}
      submit={t(onLaptop ? "skills.ask" : replace ? "skills.replace" : "skills.install")}
      action={() => (onLaptop ? ask : install)(target)}
      onCancel={onClose}
    >
      {!employee && (
        <SelectField
          label={t("skills.installFor")}
          options={managed?.map(({ id, name }) => [id, name]) ?? []}
          value={target.id}
          autoFocus={chosenId !== undefined}
          onChange={(event) => choose(event.target.value)}
        />
      )}
      <p className="text-sm text-muted">
        {t(onLaptop ? "skills.askHint" : "skills.installHint", { name: target.name })}
      </p>
    </Form>
  );
}
