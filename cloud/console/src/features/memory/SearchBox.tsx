import clsx from "clsx";
import { Search } from "lucide-react";
import { useEffect, useRef, useState } from "react";

import { useParameter } from "@/lib/address";
import { CONTROL } from "@/ui/Field";

const PAUSE_MS = 250;

/** It is in the address, so that Back returns to the results. */
export const useSearched = () => useParameter("q")[0] ?? "";

export function SearchBox({ label, autoFocus }: { label: string; autoFocus?: boolean }) {
  const [searched, setSearched] = useParameter("q");
  const [typed, setTyped] = useState(searched ?? "");
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function change(value: string, composing: boolean) {
    setTyped(value);
    clearTimeout(timer.current);
    const words = value.replace(/\s+/g, " ").trim();
    if (!composing) timer.current = setTimeout(() => setSearched(words || null), words ? PAUSE_MS : 0);
  }

  return (
    <div className="relative min-w-0 grow basis-56">
      <Search className="pointer-events-none absolute start-2.5 top-2.5 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoFocus={autoFocus}
        maxLength={200}
        className={clsx(CONTROL, "h-9 ps-8")}
        value={typed}
        onChange={(event) => change(event.target.value, (event.nativeEvent as InputEvent).isComposing)}
        onCompositionEnd={(event) => change(event.currentTarget.value, false)}
      />
    </div>
  );
}
