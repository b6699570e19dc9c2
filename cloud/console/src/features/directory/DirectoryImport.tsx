import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { t } from "i18next";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { refresh } from "@/api/queries";
import { FilePicker } from "@/features/skills/FilePicker";
import { count } from "@/lib/format";
import { Button, ButtonLink } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Loading } from "@/ui/Loaded";
import { Section } from "@/ui/Page";

import { ImportRows } from "./ImportRows";
import { Mapping, type Preview, type Reading } from "./Mapping";

const MAX_BYTES = 50 * 1024 ** 2;

function asBody(file: File) {
  // The server would hang up, which a browser reports as a lost connection.
  if (file.size > MAX_BYTES) throw new Error(t("directory.import.tooLarge"));
  return { headers: { "content-type": "application/octet-stream" }, body: file as never, bodySerializer: () => file };
}

export function DirectoryImport() {
  const [file, setFile] = useState<File>();
  const [shown, setShown] = useState<{ preview: Preview; reading: Reading }>();
  const looking = useMutation({
    mutationFn: ({ file, reading }: { file: File; reading: Reading }) =>
      data(api.POST("/api/directory/import/preview", { params: { query: reading }, ...asBody(file) })),
  });
  const applying = useMutation({
    mutationFn: ({ preview, reading }: NonNullable<typeof shown>) =>
      data(
        api.POST("/api/directory/import", {
          params: { query: { ...reading, digest: preview.digest } },
          ...asBody(file!),
        }),
      ),
    onSuccess: () => {
      choose(undefined);
      void refresh();
    },
    onError: (_, { reading }) => look(file!, reading),
  });
  function look(file: File, reading: Reading) {
    looking.mutate({ file, reading }, { onSuccess: (preview) => setShown({ preview, reading }) });
  }
  function choose(file?: File) {
    setFile(file);
    setShown(undefined);
    looking.reset();
    if (!file) return;
    applying.reset();
    look(file, {});
  }
  const failure = looking.error ?? applying.error;
  return (
    <>
      {applying.data && <Done counts={applying.data.counts} />}
      <Section title={t("directory.import.title")} hint={t("directory.import.hint")}>
        {/* A fresh input each time, or choosing the same file again after correcting it would do nothing. */}
        <FilePicker
          key={looking.submittedAt}
          label={t("directory.import.choose")}
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
          file={file}
          onChange={choose}
        />
      </Section>
      {looking.isPending && !shown && <Loading />}
      {file && shown && (
        <fieldset
          disabled={looking.isPending || applying.isPending}
          aria-busy={looking.isPending}
          className={clsx("flex min-w-0 flex-col gap-5", looking.isPending && "opacity-60")}
        >
          <Mapping {...shown} onChange={(reading) => look(file, reading)} />
          <Section title={t("directory.import.preview")} hint={t("directory.import.previewHint")}>
            {failure && <Callout tone="danger">{failure.message}</Callout>}
            <ImportRows key={shown.preview.digest} preview={shown.preview}>
              <Apply preview={shown.preview} busy={applying.isPending} onClick={() => applying.mutate(shown)} />
            </ImportRows>
          </Section>
        </fieldset>
      )}
      {failure && !shown && <Callout tone="danger">{failure.message}</Callout>}
    </>
  );
}

function Apply({ preview, ...button }: { preview: Preview; busy: boolean; onClick: () => void }) {
  const { added = 0, changed = 0, offboarded = 0 } = preview.counts;
  const total = added + changed + offboarded;
  return (
    <Button look="primary" disabled={!total} {...button}>
      {total ? t("directory.import.apply", { count: total, number: count(total) }) : t("directory.import.nothing")}
    </Button>
  );
}

function Done({ counts: { added = 0, changed = 0, offboarded = 0, refused = 0 } }: Schema<"ImportCounts">) {
  const numbers = { added: count(added), changed: count(changed), left: count(offboarded), refused: count(refused) };
  return (
    <Callout tone="success" action={<ButtonLink to="/people">{t("directory.import.see")}</ButtonLink>}>
      <p className="font-medium">{t("directory.import.done", numbers)}</p>
      {added > 0 && <p>{t("directory.import.gettingIn")}</p>}
    </Callout>
  );
}
