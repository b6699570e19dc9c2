import { t } from "i18next";
import { ArrowRight, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";

import { Avatar } from "@/ui/Avatar";
import { Button } from "@/ui/Button";
import { MenuItem, RowMenu } from "@/ui/Menu";

import type { Relationship } from "./queries";
import { Removal } from "./RelationshipDialog";

const PAGE_SIZE = 50;

interface Props {
  relationships: Relationship[];
  /** Which end to name, where the other goes without saying. */
  only?: "from" | "to";
  onEdit: (relationship: Relationship) => void;
}

export function Relationships({ relationships, only, onEdit }: Props) {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [removing, setRemoving] = useState<Relationship>();
  if (!relationships.length) return <p className="text-sm text-muted">{t("colleagues.nobody")}</p>;
  return (
    <>
      <ul className="-my-2 divide-y">
        {relationships.slice(0, shown).map((each) => (
          <li key={each.id} className="flex items-center gap-3 py-2">
            <Avatar name={each[only ?? "from"].name} employee={each[only ?? "from"].type === "agent"} />
            <div className="min-w-0 grow">
              <p className="flex flex-wrap items-center gap-x-1.5 font-medium">
                {only !== "to" && <span className="truncate">{each.from.name}</span>}
                {!only && <ArrowRight role="img" aria-label={t("colleagues.to")} className="shrink-0 text-muted" />}
                {only !== "from" && <span className="truncate">{each.to.name}</span>}
              </p>
              <p className="text-sm wrap-anywhere text-muted">
                {only === "from" ? each.from.about : [each.kind, each.description].filter(Boolean).join(" · ")}
              </p>
            </div>
            {each.from.can_manage && (
              <RowMenu name={t("colleagues.edit", { from: each.from.name, to: each.to.name })}>
                <MenuItem icon={Pencil} onSelect={() => onEdit(each)}>
                  {t("ui.edit")}
                </MenuItem>
                <MenuItem danger icon={Trash2} onSelect={() => setRemoving(each)}>
                  {t("colleagues.remove")}
                </MenuItem>
              </RowMenu>
            )}
          </li>
        ))}
      </ul>
      {relationships.length > shown && (
        <Button className="self-center" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t("ui.more")}
        </Button>
      )}
      {removing && <Removal relationship={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
