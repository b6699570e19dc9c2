import { texts } from "@/i18n/texts";

export const signin = texts({});
