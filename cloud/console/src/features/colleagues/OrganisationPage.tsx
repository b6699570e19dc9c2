import clsx from "clsx";
import { t } from "i18next";
import { Network, Plus, X } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Link } from "react-router";

import { useParameter } from "@/lib/address";
import { Who } from "@/ui/Avatar";
import { Button, IconButton } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { CONTROL } from "@/ui/Field";
import { Loaded, Loading } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { isNamed, type Member, type Organisation, type Relationship, useOrganisation } from "./queries";
import { type Ends, RelationshipDialog } from "./RelationshipDialog";
import { Relationships } from "./Relationships";

const Graph = lazy(() => import("./Graph").then(({ Graph }) => ({ default: Graph })));

export function OrganisationPage() {
  const query = useOrganisation();
  const [who, setWho] = useParameter("who");
  const [search, setSearch] = useState("");
  const [ends, setEnds] = useState<Ends>();
  const members = query.data?.members ?? [];
  const chosen = members.find(({ id }) => id === who);
  const add = members.some((member) => member.can_manage) && (
    <Button look="primary" icon={Plus} onClick={() => setEnds(chosen?.can_manage ? { from: chosen } : { to: chosen })}>
      {t("colleagues.add")}
    </Button>
  );
  return (
    <Page title={t("colleagues.title")} hint={t("colleagues.hint")} actions={add}>
      <Loaded query={query}>
        {(organisation) => (
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
            <div className="card relative flex h-80 overflow-hidden md:h-[calc(100dvh-11rem)]">
              <Suspense fallback={<Loading />}>
                <Graph {...{ organisation, chosen, search }} onChoose={setWho} onConnect={setEnds} />
              </Suspense>
            </div>
            <div className="card flex flex-col gap-4 p-4 lg:max-h-[calc(100dvh-11rem)] lg:overflow-y-auto">
              {chosen ? (
                <Chosen member={chosen} onClear={() => setWho(null)} />
              ) : (
                <input
                  type="search"
                  aria-label={t("ui.search")}
                  placeholder={t("ui.search")}
                  className={clsx(CONTROL, "h-9 shrink-0")}
                  value={search}
                  onChange={(event) => setSearch(event.target.value)}
                />
              )}
              <Matching {...{ organisation, chosen, search }} onEdit={setEnds} />
            </div>
            {ends && <RelationshipDialog {...{ organisation, ends }} onClose={() => setEnds(undefined)} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Chosen({ member, onClear }: { member: Member; onClear: () => void }) {
  const employee = member.type === "agent";
  return (
    <div className="flex items-center justify-between gap-2 border-b pb-3">
      <Who name={member.name} about={member.about} employee={employee}>
        {employee ? <Link to={`/employees/${member.id}/colleagues`}>{member.name}</Link> : member.name}
      </Who>
      <IconButton icon={X} label={t("colleagues.showAll")} onClick={onClear} />
    </div>
  );
}

interface Filter {
  organisation: Organisation;
  chosen?: Member;
  search: string;
  onEdit: (relationship: Relationship) => void;
}

function Matching({ organisation: { relationships }, chosen, search, onEdit }: Filter) {
  if (!relationships.length) {
    return <Empty icon={Network} title={t("colleagues.emptyTitle")} hint={t("colleagues.emptyHint")} />;
  }
  const wanted = (member: Member) => (chosen ? member.id === chosen.id : isNamed(member, search));
  const matching = relationships.filter(({ from, to }) => wanted(from) || wanted(to));
  if (!matching.length && !chosen) return <p className="wrap-anywhere text-muted">{t("ui.noMatch", { search })}</p>;
  return <Relationships relationships={matching} onEdit={onEdit} />;
}
