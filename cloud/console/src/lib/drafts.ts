import { useMe } from "@/api/me";

import { stored } from "./stored";

const useDrafts = stored<{ texts: Record<string, string> }>("drafts", { texts: {} });

export const discardDrafts = () => useDrafts.setState({ texts: {} });

/** Unsent text, kept in this browser for the person who typed it until they sign out. */
export function useDraftShelf() {
  const { id } = useMe();
  const read = (name: string) => useDrafts.getState().texts[`${id}/${name}`] ?? "";
  const write = (name: string, text: string) =>
    useDrafts.setState(({ texts }) => ({
      texts: Object.fromEntries(Object.entries({ ...texts, [`${id}/${name}`]: text }).filter(([, kept]) => kept)),
    }));
  return { read, write };
}

export function useDraft(name: string) {
  const shelf = useDraftShelf();
  return [useDrafts(() => shelf.read(name)), (text: string) => shelf.write(name, text)] as const;
}
