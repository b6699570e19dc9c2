import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Play } from "lucide-react";
import { Fragment } from "react";

import { api, data, type Schema } from "@/api/client";
import { count, series, size } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { CopyButton } from "@/ui/Copy";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";
import { useAction } from "@/ui/toasts";

type Found = Schema<"SandboxOut">;

export function Sandbox() {
  const query = useQuery({ queryKey: ["sandbox"], queryFn: () => data(api.GET("/api/sandbox")) });
  return (
    <Loaded query={query}>
      {(found) => (
        <div className="flex flex-col gap-5">
          <Section title={t("sandbox.title")} hint={t("sandbox.hint")}>
            {found.kind ? (
              <>
                <Heading kind={found.kind} inUse />
                <Facts {...found} />
              </>
            ) : (
              <Callout tone="danger">{t("sandbox.none")}</Callout>
            )}
            <Trial />
          </Section>
          {found.passed_over.length > 0 && (
            <Section title={t(found.kind ? "sandbox.stronger" : "sandbox.others")} hint={t("sandbox.strongerHint")}>
              {found.passed_over.map((other) => (
                <PassedOver key={other.kind} {...other} found={found} />
              ))}
            </Section>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Heading({ kind, inUse }: { kind: NonNullable<Found["kind"]>; inUse?: boolean }) {
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <h3 className="font-semibold">{t(`sandbox.kinds.${kind}`)}</h3>
      {inUse && (
        <Badge tone="success" dot>
          {t("sandbox.inUse")}
        </Badge>
      )}
      <span className="text-sm text-muted">{t(`sandbox.about.${kind}`)}</span>
    </div>
  );
}

function Facts({ kind, languages, libraries, limits }: Found) {
  const facts = [
    [t("sandbox.languages"), series(languages.map((language) => t(`sandbox.names.${language}`)))],
    [t("sandbox.libraries"), libraries.join(", ")],
    [t("sandbox.time"), t("sandbox.timeValue", { usual: limits.seconds, most: limits.max_seconds })],
    [t("sandbox.memory"), size(limits.memory_bytes)],
    [t("sandbox.disk"), size(limits.disk_bytes)],
    [t("sandbox.processes"), kind === "monty" ? "" : count(limits.processes)],
    [t("sandbox.saved"), t("sandbox.savedValue", { files: limits.saved_files, size: size(limits.saved_bytes) })],
    [t("sandbox.atOnce"), count(limits.at_once)],
  ].filter(([, value]) => value);
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 text-sm">
      {facts.map(([label, value]) => (
        <Fragment key={label}>
          <dt className="text-muted">{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Trial() {
  const trial = useAction(() => data(api.POST("/api/sandbox/trial")));
  return (
    <div className="flex flex-col gap-2">
      <Button icon={Play} busy={trial.isPending} className="self-start" onClick={() => trial.mutate()}>
        {t("sandbox.try")}
      </Button>
      {trial.data?.map(({ language, worked, milliseconds: ms, output }) => (
        <Callout key={language} tone={worked ? "success" : "danger"}>
          {t(worked ? "sandbox.worked" : "sandbox.failed", { language: t(`sandbox.names.${language}`), ms })}
          {!worked && output && <pre className="mt-1 whitespace-pre-wrap">{output}</pre>}
        </Callout>
      ))}
    </div>
  );
}

function PassedOver({ kind, obstacle, detail, found }: Schema<"PassedOver"> & { found: Found }) {
  const commands: Partial<Record<typeof obstacle, string>> = {
    not_installed: "sudo apt-get install bubblewrap",
    no_engine: found.build_command,
    no_image: found.build_command,
  };
  const command = commands[obstacle];
  return (
    <div className="flex flex-col gap-2 border-t pt-4">
      <Heading kind={kind} />
      <p className="text-sm">{t(`sandbox.obstacles.${obstacle}`, { choice: found.choice })}</p>
      {command && (
        <div className="flex items-start gap-1">
          <pre className="code min-w-0 grow text-xs">{command}</pre>
          <CopyButton text={command} />
        </div>
      )}
      {detail && <p className="font-mono text-xs text-muted wrap-anywhere">{detail}</p>}
    </div>
  );
}
