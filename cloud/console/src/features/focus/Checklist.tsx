import clsx from "clsx";
import { t } from "i18next";
import { Plus } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { queries } from "@/api/queries";
import { at, type Employee } from "@/features/employees/queries";
import { count } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CONTROL } from "@/ui/Field";
import { Section } from "@/ui/Page";
import { useAction } from "@/ui/toasts";

interface Props {
  employee: Employee;
  list: Schema<"Checklist">;
}

export function Checklist({ employee, list }: Props) {
  const { host, name } = employee;
  const title = t(host === "cloud" ? `focus.${list.scope}` : "focus.reported");
  const hint = t(host === "cloud" ? `focus.${list.scope}Hint` : `focus.reportedHints.${host}`, { name });
  return (
    <Section title={title} hint={hint}>
      {list.unreadable ? (
        <Callout tone="warning">{t("focus.unreadable")}</Callout>
      ) : list.items.length ? (
        <ul className="-mx-2 -my-1">
          {list.items.map((item, place) => (
            <Item key={`${place} ${item.id}`} {...{ employee, list, item }} />
          ))}
        </ul>
      ) : (
        <p className="text-muted">{t("focus.nothingOpen")}</p>
      )}
      {list.left_out > 0 && (
        <p className="text-sm text-muted">{t("focus.leftOut", { number: count(list.left_out) })}</p>
      )}
      {list.editable && <NewItem employee={employee} list={list} />}
    </Section>
  );
}

function Item({ employee, list, item }: Props & { item: Schema<"FocusItem"> }) {
  const [wanted, setWanted] = useState<boolean>();
  const tick = useAction(async (done: boolean) => {
    const body = { scope: list.scope, id: item.id, text: item.text, state: done ? "done" : "open" } as const;
    await api.PATCH("/api/agents/{agent_id}/focus", { params: at(employee), body });
    // Or the box would jump back until the list has been fetched again.
    await queries.refetchQueries({ queryKey: ["focus", employee.id], exact: true });
  });
  const done = wanted ?? item.state === "done";

  function change(checked: boolean) {
    setWanted(checked);
    tick.mutate(checked, { onSettled: () => setWanted(undefined) });
  }

  return (
    <li>
      <label
        title={item.id}
        className={clsx(
          "flex items-start gap-3 rounded-md px-2 py-1.5 pointer-coarse:py-2.5",
          list.editable && "cursor-pointer hover:bg-canvas",
        )}
      >
        <input
          type="checkbox"
          className="mt-1 shrink-0"
          checked={done}
          disabled={!list.editable}
          onChange={(event) => change(event.target.checked)}
        />
        <span className={clsx("min-w-0 grow wrap-anywhere", done && "text-muted line-through")}>
          {item.text || item.id}
        </span>
        {item.state === "doing" && !done && <Badge tone="accent">{t("focus.doing")}</Badge>}
      </label>
    </li>
  );
}

function NewItem({ employee, list }: Props) {
  const [text, setText] = useState("");
  const add = useAction(
    async (sent: string) => {
      await api.POST("/api/agents/{agent_id}/focus", { params: at(employee), body: { scope: list.scope, text: sent } });
      return sent;
    },
    (sent) => setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now)),
  );
  return (
    <form
      className="flex items-center gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !add.isPending) add.mutate(text);
      }}
    >
      <input
        aria-label={t("focus.newItem")}
        placeholder={t("focus.newItem")}
        className={clsx(CONTROL, "h-9")}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" icon={Plus} className="h-9" busy={add.isPending}>
        {t("focus.add")}
      </Button>
    </form>
  );
}
