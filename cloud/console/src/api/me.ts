import { createContext, use } from "react";

import type { Schema } from "./client";

export const MeContext = createContext<Schema<"Me"> | null>(null);

/** Who is signed in. Only for pages inside `SignedIn`. */
export function useMe() {
  const me = use(MeContext)!;
  const isPlatformAdmin = me.role === "platform_admin";
  return { ...me, isPlatformAdmin, isAdmin: isPlatformAdmin || me.role === "org_admin" };
}
