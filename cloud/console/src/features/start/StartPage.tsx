import { t } from "i18next";
import { Check } from "lucide-react";

import { useMe } from "@/api/me";
import { ExploreSample } from "@/features/entry/sample";
import { ButtonLink } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { hideGuide, useSteps } from "./steps";

export function StartPage() {
  const me = useMe();
  return (
    <Page narrow title={t("start.title", { company: me.company.name })} hint={t("start.hint")}>
      <Loaded query={useSteps()}>
        {(steps) => (
          <ol className="card divide-y">
            {steps.map((step, number) => (
              <li key={step.name} className="flex items-center gap-4 p-4">
                {step.done ? (
                  <span
                    role="img"
                    aria-label={t("ui.done")}
                    className="grid size-7 shrink-0 place-items-center rounded-full bg-success-soft text-success"
                  >
                    <Check />
                  </span>
                ) : (
                  <span className="grid size-7 shrink-0 place-items-center rounded-full border text-sm text-muted">
                    {number + 1}
                  </span>
                )}
                <div className="grow">
                  <h2 className={step.done ? "text-muted" : "font-medium"}>{t(`start.${step.name}.title`)}</h2>
                  {!step.done && <p className="text-sm text-muted">{t(`start.${step.name}.hint`)}</p>}
                </div>
                {!step.done && (
                  <ButtonLink to={step.to} look={step === steps.find(({ done }) => !done) ? "primary" : "secondary"}>
                    {t(`start.${step.name}.action`)}
                  </ButtonLink>
                )}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <div className="flex flex-wrap justify-between gap-2">
        {me.isPlatformAdmin && <ExploreSample />}
        <ButtonLink to="/chat" look="quiet" onClick={() => hideGuide(me.id)}>
          {t("start.hide")}
        </ButtonLink>
      </div>
    </Page>
  );
}
