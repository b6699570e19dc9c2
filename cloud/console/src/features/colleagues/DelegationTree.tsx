import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { t } from "i18next";
import { Link } from "react-router";

import { api, data, type Schema } from "@/api/client";
import { count, money, series } from "@/lib/format";
import { Avatar } from "@/ui/Avatar";
import { Badge, type Tone } from "@/ui/Badge";
import { Markdown } from "@/ui/Markdown";
import { Section } from "@/ui/Page";

type Node = Schema<"DelegationNode">;

const TONES: Record<Node["state"], Tone> = {
  queued: "neutral",
  running: "accent",
  delegated: "accent",
  waiting: "warning",
  answered: "success",
  quiet: "neutral",
  stopped: "neutral",
  out_of_budget: "warning",
  failed: "danger",
};

const underWay = ({ state }: Node) => ["queued", "running", "delegated", "waiting"].includes(state);

const spent = ({ tokens, cost }: Pick<Node, "tokens" | "cost">) =>
  [cost !== null && money(cost), t("runs.tokenCount", { tokens: count(tokens) })].filter(Boolean).join(" · ");

/** Nothing, for a run that is part of no delegation. */
export function DelegationTree({ runId }: { runId: string }) {
  const tree = useQuery({
    queryKey: ["runs", runId, "delegation"],
    queryFn: () => data(api.GET("/api/runs/{run_id}/delegation", { params: { path: { run_id: runId } } })),
    // Only the person whom the work is for gets its events.
    refetchInterval: ({ state }) => (state.data?.nodes.some(underWay) ? 3000 : false),
  }).data;
  if (!tree?.nodes.length) return null;
  return (
    <Section title={t("colleagues.delegation")} hint={t("colleagues.total", { spent: spent(tree) })}>
      <Branches nodes={tree.nodes} parentId={null} runId={runId} />
    </Section>
  );
}

function Branches({ nodes, parentId, runId }: { nodes: Node[]; parentId: string | null; runId: string }) {
  const children = nodes.filter((node) => node.parent_id === parentId);
  if (!children.length) return null;
  return (
    <ul className="flex flex-col gap-3">
      {children.map((node) => {
        const name = node.agent_name ?? t("colleagues.hidden");
        const current = node.run_ids.includes(runId);
        return (
          <li key={node.id} aria-current={current}>
            <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
              <Avatar employee name={name} />
              <span className={clsx("min-w-0 truncate", current ? "font-semibold" : "font-medium")}>{name}</span>
              <Badge tone={TONES[node.state]}>
                {node.state === "delegated" ? t("colleagues.delegated") : t(`runs.statuses.${node.state}`)}
              </Badge>
              {node.exchange_id && (
                <Link to={`/chat/${node.exchange_id}`} className="text-sm text-accent hover:underline">
                  {t("colleagues.openExchange")}
                </Link>
              )}
              <span className="ms-auto text-sm text-muted tabular-nums">{spent(node)}</span>
            </div>
            <div className="ms-3.5 mt-2 flex flex-col gap-3 border-s ps-2 empty:hidden sm:ps-5">
              {node.words && <Words title={t("colleagues.asked")} text={node.words.request} />}
              <Branches nodes={nodes} parentId={node.id} runId={runId} />
              {node.words?.answer && <Words title={t("colleagues.answered")} text={node.words.answer} />}
              {!!node.words?.files.length && (
                <p className="text-sm wrap-anywhere text-muted">
                  {t("colleagues.files", { names: series(node.words.files) })}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Words({ title, text }: { title: string; text: string }) {
  return (
    <div className="max-h-64 overflow-y-auto rounded-md bg-sunken px-3 py-2 text-sm">
      <p className="text-xs font-medium text-muted">{title}</p>
      <Markdown text={text} />
    </div>
  );
}
