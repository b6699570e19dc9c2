import { texts } from "@/i18n/texts";

export const companies = texts({});
