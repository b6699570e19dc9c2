import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { t } from "i18next";
import { Ban, Check, ChevronRight, CircleAlert, CircleDashed, Clock } from "lucide-react";
import { useState } from "react";

import { api, data, type Schema } from "@/api/client";
import { ApprovalCard } from "@/features/approvals/ApprovalCard";
import { describeCall } from "@/i18n/server";
import { Arguments } from "@/ui/Arguments";
import { Spinner } from "@/ui/Button";

type ToolStep = Schema<"ToolStep">;

const MARKS = {
  running: <Spinner />,
  waiting: <Clock className="text-warning" />,
  done: <Check className="text-success" />,
  failed: <CircleAlert className="text-danger" />,
  refused: <Ban className="text-danger" />,
  interrupted: <CircleDashed />,
};

export function Step({ step, summary }: { step: ToolStep; summary: string }) {
  const [open, setOpen] = useState(false);
  const waitingFor = step.status === "waiting" ? step.approval_id : null;
  const approval = useQuery({
    queryKey: ["approvals", waitingFor],
    queryFn: () => data(api.GET("/api/approvals/{approval_id}", { params: { path: { approval_id: waitingFor! } } })),
    enabled: waitingFor !== null,
  });
  if (approval.data) {
    return (
      <div className="my-1">
        <ApprovalCard inChat approval={approval.data} />
      </div>
    );
  }
  return (
    <details
      data-line="tool"
      data-status={step.status}
      className={clsx("group text-sm", step.by_worker && "ms-2 border-s ps-4")}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary className="-mx-1.5 flex w-fit max-w-full items-center gap-2 rounded-md px-1.5 py-0.5 text-muted hover:bg-sunken">
        <span role="img" aria-label={t(`chat.step.${step.status}`)}>
          {MARKS[step.status]}
        </span>
        <span data-summary className="truncate">
          {describeCall(step.tool, step.arguments, summary)}
        </span>
        <span className="shrink-0 text-xs not-empty:before:me-2 not-empty:before:content-['·'] empty:hidden">
          {remark(step)}
        </span>
        <ChevronRight className="size-3.5 transition-transform group-open:rotate-90" />
      </summary>
      {open && (
        <dl className="my-1.5 flex flex-col gap-1 border-s ps-4 text-xs text-muted ms-2">
          <dt>{t("chat.arguments")}</dt>
          <dd>
            <Arguments values={step.arguments} />
          </dd>
          {step.result !== null && (
            <>
              <dt className="mt-1">{t("chat.result")}</dt>
              <dd className="code max-h-60 text-text">{step.result}</dd>
            </>
          )}
        </dl>
      )}
    </details>
  );
}

function remark({ status, decided_by: name }: ToolStep) {
  if (name && status === "done") return t("chat.approvedBy", { name });
  return status === "done" || status === "running" ? null : t(`chat.step.${status}`);
}
