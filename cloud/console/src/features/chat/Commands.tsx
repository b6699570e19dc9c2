import { t } from "i18next";

import { chat } from "./text";

const NAMES = Object.keys(chat.commands) as (keyof typeof chat.commands)[];

export const commandsFor = (draft: string) =>
  /^[/／、]/.test(draft) ? NAMES.filter((name) => name.startsWith(draft.slice(1).toLowerCase())) : [];

export function Commands({ draft, onChoose }: { draft: string; onChoose: (text: string) => void }) {
  const names = commandsFor(draft);
  if (!names.length) return null;
  return (
    <ul aria-label={t("chat.commandList")} className="card p-1 text-sm shadow-xs">
      {names.map((name) => (
        <li key={name}>
          <button
            type="button"
            className="flex h-8 w-full items-center gap-3 rounded-sm px-2.5 text-start hover:bg-sunken pointer-coarse:h-10"
            onClick={() => onChoose(`/${name} `)}
          >
            <span className="w-18 shrink-0 font-mono">/{name}</span>
            <span className="truncate text-muted">{t(`chat.commands.${name}`)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
