import { t } from "i18next";

import type { Schema } from "@/api/client";
import type { Listing } from "@/api/lists";
import { size } from "@/lib/format";
import { Button } from "@/ui/Button";
import { List } from "@/ui/List";
import { Time } from "@/ui/Time";
import { toast, useAction } from "@/ui/toasts";

import { isWritable, restore, useVolume } from "./volume";

type Version = Schema<"VersionOut">;

export function RestoreButton({ version, onDone }: { version: Version; onDone?: () => void }) {
  const volume = useVolume();
  const restoring = useAction(
    () => restore(volume, version.revision),
    ({ name }) => {
      toast(t("files.restored", { name }));
      onDone?.();
    },
  );
  if (!isWritable(volume)) return null;
  return (
    <Button busy={restoring.isPending} onClick={() => restoring.mutate()}>
      {t("files.restore")}
    </Button>
  );
}

interface Props {
  versions: Listing<Version>;
  shown?: number;
  /** Whether the version that is shown was chosen from here. */
  earlier: boolean;
  onChoose: (revision?: number) => void;
}

export function History({ versions, shown, earlier, onChoose }: Props) {
  return (
    <section aria-label={t("files.history")}>
      <h2 className="mb-2 px-2.5 text-sm font-semibold">{t("files.history")}</h2>
      <List of={versions} searchable={false} empty={null}>
        {(items) => (
          <ol className="flex flex-col gap-0.5">
            {items.map((version) => (
              <li
                key={version.revision}
                aria-current={version.revision === shown || undefined}
                className="flex items-center rounded-md pe-2 hover:bg-canvas aria-[current]:bg-sunken"
              >
                <button
                  disabled={version.deleted || version.revision === shown}
                  className="min-w-0 grow rounded-md px-2.5 py-2 text-start text-sm"
                  onClick={() => onChoose(version.revision)}
                >
                  <Time at={version.created_at} className="block font-medium" />
                  <span className="block truncate text-xs text-muted">
                    {[
                      version.author_name,
                      version.deleted ? t("files.deleted") : size(version.size),
                      ...(version.shared ? [] : [t("files.onlyYou")]),
                    ].join(" · ")}
                  </span>
                </button>
                {earlier && version.revision === shown && <RestoreButton version={version} onDone={onChoose} />}
              </li>
            ))}
          </ol>
        )}
      </List>
    </section>
  );
}
