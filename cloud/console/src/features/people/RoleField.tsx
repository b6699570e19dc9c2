import { t } from "i18next";

import type { Schema } from "@/api/client";
import { useMe } from "@/api/me";
import { Choice } from "@/ui/Field";

export type Role = Schema<"Role">;

export function RoleField({ role = "member", disabled }: { role?: Role; disabled?: boolean }) {
  const roles: Role[] = ["member", "agent_admin", "org_admin"];
  if (useMe().isPlatformAdmin || role === "platform_admin") roles.push("platform_admin");
  return (
    <fieldset disabled={disabled} className="flex flex-col gap-2 disabled:opacity-60">
      <legend className="mb-1.5 text-sm font-medium">{t("people.role")}</legend>
      {roles.map((name) => (
        <Choice
          key={name}
          name="role"
          value={name}
          label={t(`people.roles.${name}`)}
          hint={t(`people.roleHints.${name}`)}
          defaultChecked={name === role}
        />
      ))}
    </fieldset>
  );
}
