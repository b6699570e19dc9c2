import { useLocation } from "react-router";

/** Links carry their secrets after the #, which a browser sends to no server. */
export function useFragment(name: string) {
  return new URLSearchParams(useLocation().hash.slice(1)).get(name) ?? "";
}
