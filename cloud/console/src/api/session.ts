import { stored } from "@/lib/stored";

interface Session {
  token: string | null;
  /** Where a visitor to the sample company came from. */
  before: { token: string | null; path: string } | null;
}

export const useSession = stored<Session>("session", { token: null, before: null });

export const signIn = ({ token }: { token: string }) => useSession.setState({ token, before: null });

/** A late refusal of an earlier token must not end the sign-in that replaced it. */
export function forget(token: string | null) {
  const session = useSession.getState();
  if (session.token === token) useSession.setState({ token: session.before?.token ?? null, before: null });
}
