import type { KeyboardEvent } from "react";

// Safari ends the composition before it sends the Enter that confirmed it, and marks that key so.
const IME_KEY_CODE = 229;

export const touchOnly = matchMedia("(pointer: coarse)");

export const isComposing = (event: KeyboardEvent) => event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;

/** On a phone, Enter makes a new line. */
export const sends = (event: KeyboardEvent) =>
  event.key === "Enter" && !event.shiftKey && !isComposing(event) && !touchOnly.matches;
