import { t } from "i18next";
import { Languages } from "lucide-react";
import type { ReactNode } from "react";

import { Appearance } from "@/features/shell/Appearance";
import { IconButton } from "@/ui/Button";
import { Menu } from "@/ui/Menu";
import { Title } from "@/ui/Page";

import logo from "../../../../../assets/logo.svg";

interface Props {
  title: string;
  hint?: string;
  step?: number;
  below?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that come before the console. */
export function Doorway({ title, hint, step, below, children }: Props) {
  return (
    <main className="mx-auto flex max-w-md flex-col gap-6 px-4 pt-[5vh] pb-10">
      <Title>{title}</Title>
      <header className="flex flex-col items-center text-center">
        <img src={logo} alt="" className="mb-5 size-11" />
        {step && <p className="mb-1 text-xs font-medium text-accent">{t("entry.setup.step", { step })}</p>}
        <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {hint && <p className="mt-1 text-muted">{hint}</p>}
      </header>
      <div className="card flex flex-col gap-4 p-5 shadow-xs md:p-6">{children}</div>
      <div className="flex flex-col items-center gap-3 text-center text-sm text-muted">{below}</div>
      <div className="absolute end-3 top-3">
        <Menu trigger={<IconButton icon={Languages} label={t("shell.appearance")} />}>
          <Appearance />
        </Menu>
      </div>
    </main>
  );
}
