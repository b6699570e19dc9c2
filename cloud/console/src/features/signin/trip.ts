import { useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";
import { stored } from "@/lib/stored";

const KEY = "staffroom.trip.1";

/** What a tab keeps while it is away at the provider. */
interface Trip {
  attempt: string;
  companyCode?: string;
  isTest?: boolean;
  /** The page to come back to. */
  from: string;
}

export const useWaysIn = () => useQuery({ queryKey: ["ways-in"], queryFn: () => data(api.GET("/api/auth/ways")) });

/** The company that this browser last signed in to. */
export const useLastCompany = stored("company", { code: "" });

export function leave({ url, attempt }: Schema<"Departure">, trip: Omit<Trip, "attempt">) {
  sessionStorage.setItem(KEY, JSON.stringify({ attempt, ...trip }));
  location.assign(url);
}

export async function startSignIn(companyCode: string, from: string) {
  leave(await data(api.POST("/api/auth/sso/start", { body: { company_code: companyCode } })), { companyCode, from });
}

/** Only once. */
export function takeTrip() {
  const kept = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return kept ? (JSON.parse(kept) as Trip) : null;
}
