import { t } from "i18next";

const MAX_BYTES = 200 * 1024 ** 2;

/** The options that send a file as a request's body. */
export function asBody(file: File) {
  // The server would hang up, which a browser reports as a lost connection.
  if (file.size > MAX_BYTES) throw new Error(t("skills.tooLarge"));
  return {
    headers: { "content-type": "application/octet-stream" },
    body: file as never, // The API's description leaves a raw body out.
    bodySerializer: () => file,
  };
}

export async function saveZip(name: string, request: Promise<{ response: Response }>) {
  const href = URL.createObjectURL(await (await request).response.blob());
  Object.assign(document.createElement("a"), { href, download: `${name}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
