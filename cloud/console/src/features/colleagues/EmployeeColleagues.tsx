import { t } from "i18next";
import { Network, Plus } from "lucide-react";
import { useState } from "react";

import type { Employee } from "@/features/employees/queries";
import { Button, ButtonLink } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";

import { useOrganisation } from "./queries";
import { type Ends, RelationshipDialog } from "./RelationshipDialog";
import { Relationships } from "./Relationships";

export function EmployeeColleagues({ employee }: { employee: Employee }) {
  const [ends, setEnds] = useState<Ends>();
  return (
    <Loaded query={useOrganisation()}>
      {(organisation) => {
        const at = (end: "from" | "to") => organisation.relationships.filter((each) => each[end].id === employee.id);
        const add = () => setEnds({ from: organisation.members.find(({ id }) => id === employee.id) });
        return (
          <>
            <Section title={t("colleagues.writesTo")} hint={t("colleagues.writesToHint")}>
              <Relationships relationships={at("from")} only="to" onEdit={setEnds} />
              <div className="flex flex-wrap gap-2">
                {employee.can_manage && (
                  <Button look="primary" icon={Plus} onClick={add}>
                    {t("colleagues.add")}
                  </Button>
                )}
                <ButtonLink to={`/organisation?who=${employee.id}`} icon={Network}>
                  {t("colleagues.seeAll")}
                </ButtonLink>
              </div>
            </Section>
            <Section title={t("colleagues.hearsFrom")}>
              <Relationships relationships={at("to")} only="from" onEdit={setEnds} />
            </Section>
            {ends && <RelationshipDialog {...{ organisation, ends }} onClose={() => setEnds(undefined)} />}
          </>
        );
      }}
    </Loaded>
  );
}
