import { useLocation, useSearchParams } from "react-router";

/** Links carry their secrets after the #, which a browser sends to no server. */
export function useFragment(name: string) {
  return new URLSearchParams(useLocation().hash.slice(1)).get(name) ?? "";
}

/** State that lives in the address, so that it can be linked to and outlives a reload. */
export function useParameter(name: string) {
  const [parameters, setParameters] = useSearchParams();
  function set(value: string | null) {
    const others = [...parameters].filter(([other]) => other !== name);
    setParameters(value === null ? others : [...others, [name, value]], { replace: true });
  }
  return [parameters.get(name), set] as const;
}

/** `?new` opens a list's dialog for adding to it. */
export function useAdding() {
  const [value, set] = useParameter("new");
  return { isOpen: value !== null, open: () => set(""), close: () => set(null) };
}
