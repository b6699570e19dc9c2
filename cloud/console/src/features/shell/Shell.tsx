import { t } from "i18next";
import { MenuIcon } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { Outlet, useLocation } from "react-router";

import { useConnection } from "@/api/events";
import { useMe } from "@/api/me";
import { PausedBanner } from "@/features/autonomy/PausedBanner";
import { SampleBanner } from "@/features/entry/sample";
import { Bell } from "@/features/notices/Bell";
import { IconButton } from "@/ui/Button";

import { Fault } from "./Fault";
import { PendingCount, Sidebar } from "./Sidebar";

export function Shell() {
  const { company } = useMe();
  const { lost } = useConnection();
  const section = useLocation().pathname.split("/")[1];
  return (
    <div className="flex h-dvh flex-col">
      <a href="#content" className="card fixed start-2 top-2 z-50 px-3 py-2 not-focus:sr-only">
        {t("shell.skip")}
      </a>
      {company.is_sample && <SampleBanner />}
      {lost && (
        <p role="status" className="bg-danger-soft px-4 py-1.5 text-center text-sm text-danger">
          {t("shell.reconnecting")}
        </p>
      )}
      <div className="flex h-12 shrink-0 items-center gap-2 border-b px-2 md:hidden">
        <Drawer />
        <span className="grow truncate font-semibold">{company.name}</span>
        <PendingCount linked />
        <Bell />
      </div>
      <div className="flex min-h-0 grow">
        <div className="w-56 shrink-0 max-md:hidden">
          <Sidebar />
        </div>
        <main
          id="content"
          tabIndex={-1}
          className="flex min-w-0 grow flex-col overflow-hidden bg-surface outline-none md:my-2 md:me-2 md:rounded-lg md:border md:shadow-xs"
        >
          <PausedBanner />
          <Fault key={section}>
            <Outlet />
          </Fault>
        </main>
      </div>
    </div>
  );
}

function Drawer() {
  const { key } = useLocation();
  // Going anywhere closes it.
  const [openAt, setOpenAt] = useState<string>();
  return (
    <Dialog.Root open={openAt === key} onOpenChange={(open) => setOpenAt(open ? key : undefined)}>
      <Dialog.Trigger asChild>
        <IconButton icon={MenuIcon} label={t("shell.menu")} />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-20 bg-[#000]/45" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 start-0 z-20 w-64 bg-canvas shadow-xl outline-none"
        >
          <Dialog.Title className="sr-only">{t("shell.menu")}</Dialog.Title>
          <Sidebar />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
