import clsx from "clsx";
import { t } from "i18next";
import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactNode } from "react";

import { IconButton } from "./Button";

const ITEM =
  "flex h-8 cursor-pointer items-center gap-2 rounded-sm px-2 text-sm outline-none data-highlighted:bg-sunken pointer-coarse:h-10";

export function Menu({ trigger, children }: { trigger: ReactNode; children: ReactNode }) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="z-30 min-w-48 rounded-md border bg-surface p-1 shadow-lg outline-none"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function RowMenu({ name, children }: { name: string; children: ReactNode }) {
  return <Menu trigger={<IconButton icon={Ellipsis} label={t("ui.actionsFor", { name })} />}>{children}</Menu>;
}

export function MenuItem(props: { icon: LucideIcon; danger?: boolean; onSelect: () => void; children: string }) {
  return (
    <Radix.Item className={clsx(ITEM, props.danger && "text-danger")} onSelect={props.onSelect}>
      <props.icon className={clsx(!props.danger && "text-muted")} />
      {props.children}
    </Radix.Item>
  );
}

export const MenuRule = () => <Radix.Separator className="-mx-1 my-1 border-t" />;

interface Choices<Value> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}

export function MenuChoices<Value extends string>({ label, value, options, onChange }: Choices<Value>) {
  return (
    <Radix.RadioGroup aria-label={label} value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <Radix.Label className="px-2 py-1 text-xs text-muted">{label}</Radix.Label>
      {options.map(([option, name]) => (
        <Radix.RadioItem key={option} value={option} className={ITEM}>
          <Check className={clsx("text-accent", option !== value && "invisible")} />
          {name}
        </Radix.RadioItem>
      ))}
    </Radix.RadioGroup>
  );
}
