import { t } from "i18next";
import type { ReactNode } from "react";

import { Badge } from "@/ui/Badge";
import { List } from "@/ui/List";

import { describe, type Skill, useLibrary } from "./queries";

interface Props {
  onOpen: (name: string) => void;
  menu?: (skill: Skill) => ReactNode;
}

export function LibraryList({ onOpen, menu }: Props) {
  return (
    <List of={useLibrary()} empty={null}>
      {(skills) => (
        <div className="@container">
          <ul className="grid grid-cols-1 gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
            {skills.map((skill) => (
              <li key={skill.name} className="card relative flex flex-col px-4 pt-2 pb-3.5 hover:border-accent/50">
                <div className="flex min-h-8 items-center gap-2">
                  <button
                    type="button"
                    className="min-w-0 truncate font-medium after:absolute after:inset-0"
                    onClick={() => onOpen(skill.name)}
                  >
                    {skill.name}
                  </button>
                  {skill.id && <Badge tone="accent">{t("skills.ours")}</Badge>}
                  <span className="relative ms-auto -me-2 flex">{menu?.(skill)}</span>
                </div>
                <p className="line-clamp-3 text-sm wrap-anywhere text-muted">{describe(skill)}</p>
              </li>
            ))}
          </ul>
        </div>
      )}
    </List>
  );
}
