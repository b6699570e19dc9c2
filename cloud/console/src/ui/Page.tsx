import clsx from "clsx";
import { t } from "i18next";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink } from "react-router";

import { ButtonLink } from "./Button";

export const Title = ({ children }: { children: string }) => <title>{`${children} · ${t("ui.product")}`}</title>;

export const BackLink = ({ to, className }: { to: string; className?: string }) => (
  <ButtonLink
    to={to}
    look="quiet"
    icon={ArrowLeft}
    aria-label={t("ui.back")}
    className={clsx("-ms-2 px-2!", className)}
  />
);

/** A phone has room for only some of the tabs. */
function revealIfCurrent(tab: HTMLAnchorElement | null) {
  if (tab?.ariaCurrent) tab.scrollIntoView({ block: "nearest", inline: "center" });
}

interface Props {
  title: string;
  hint?: ReactNode;
  back?: string;
  actions?: ReactNode;
  tabs?: [to: string, label: string][];
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, hint, back, actions, tabs, narrow, children }: Props) {
  return (
    <div className="relative min-h-0 grow overflow-y-auto [scrollbar-gutter:stable]">
      <Title>{title}</Title>
      <div className={clsx("mx-auto flex flex-col gap-5 px-4 py-5 md:p-8", narrow ? "max-w-3xl" : "max-w-6xl")}>
        <header className="flex flex-wrap items-start gap-x-6 gap-y-3">
          <div className="min-w-0 grow basis-64">
            <div className="flex min-h-8 items-center gap-1">
              {back && <BackLink to={back} />}
              <h1 className="min-w-0 text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
            </div>
            {hint && <div className="mt-1 text-muted">{hint}</div>}
          </div>
          {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
        </header>
        {tabs && (
          <nav aria-label={title} className="flex shrink-0 gap-5 overflow-x-auto shadow-[inset_0_-1px_0] shadow-border">
            {tabs.map(([to, label]) => (
              <NavLink
                key={to}
                to={to}
                end
                ref={revealIfCurrent}
                className="border-b-2 border-transparent pb-2 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-text aria-[current]:border-accent aria-[current]:text-text"
              >
                {label}
              </NavLink>
            ))}
          </nav>
        )}
        {children}
      </div>
    </div>
  );
}

export function Section({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="card flex flex-col gap-4 p-4 md:p-5">
      <div>
        <h2 className="text-lg font-semibold">{title}</h2>
        {hint && <p className="mt-0.5 text-sm text-muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
