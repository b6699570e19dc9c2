import { create } from "zustand";
import { persist } from "zustand/middleware";

/** State that outlives a reload, and that every tab agrees on. */
export function stored<State>(name: string, initial: State) {
  const key = `staffroom.${name}`;
  const store = create<State>()(persist(() => initial, { name: key, version: 1 }));
  addEventListener("storage", (event) => {
    if (event.key === key) void store.persist.rehydrate();
  });
  return store;
}
