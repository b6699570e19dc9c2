import { texts } from "@/i18n/texts";

export const notices = texts({});
