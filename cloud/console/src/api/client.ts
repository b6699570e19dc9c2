import { t } from "i18next";
import createClient from "openapi-fetch";

import { fromServer } from "@/i18n/server";

import type { components, paths } from "./schema.gen";
import { forget, useSession } from "./session";

export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

/** Its message is for the reader. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: string,
  ) {
    super(message);
  }
}

async function send(request: Request) {
  const { token } = useSession.getState();
  if (token) request.headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(request).catch((cause: unknown) => {
    throw request.signal.aborted ? cause : new ApiError(t("ui.unreachable"), 0);
  });
  if (response.ok) return response;
  // A proxy in front of the server answers in HTML.
  const { detail, code } = (await response.json().catch(() => ({}))) as { detail?: string; code?: string };
  if (code === "signed_out") forget(token);
  const { status } = response;
  throw new ApiError(detail ? fromServer(code, detail) : t("ui.badAnswer", { status }), status, code);
}

/** Every failure throws an ApiError. */
export const api = createClient<paths>({ fetch: send });

export const data = async <Data>(request: Promise<{ data?: Data }>) => (await request).data as Data;

/** For `catch`, where a form has better advice for one refusal than the server can give. */
export const reword = (code: string, advice: string) => (error: unknown) => {
  throw error instanceof ApiError && error.code === code ? new ApiError(advice, error.status, code) : error;
};
