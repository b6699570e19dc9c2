import clsx from "clsx";
import { t } from "i18next";
import { Check } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { ruleText } from "@/features/autonomy/RuleLine";
import { scopeText } from "@/features/autonomy/StandingPermissions";
import { describeCall } from "@/i18n/server";
import { moment } from "@/lib/format";
import { Arguments } from "@/ui/Arguments";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Diff } from "@/ui/Diff";
import { Choice, TextArea } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { Time } from "@/ui/Time";
import { useAction } from "@/ui/toasts";

export type Approval = Schema<"ApprovalOut">;

const TONES = {
  pending: "warning",
  approved: "success",
  denied: "danger",
  expired: "neutral",
  cancelled: "neutral",
} as const;

export const summaryOf = (approval: Approval) => describeCall(approval.tool, approval.arguments, approval.summary);

export const Verdict = ({ status }: { status: Approval["status"] }) => (
  <Badge tone={TONES[status]}>{t(`approvals.statuses.${status}`)}</Badge>
);

/** In a chat, the message that led to it is already on screen. */
export function ApprovalCard({ approval, inChat }: { approval: Approval; inChat?: boolean }) {
  const pending = approval.status === "pending";
  return (
    <article
      aria-label={summaryOf(approval)}
      className={clsx("card flex flex-col gap-3 p-4", pending && inChat && "border-warning/50")}
    >
      <header>
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="me-auto font-semibold wrap-anywhere">{summaryOf(approval)}</h2>
          {approval.host === "desktop" && <Badge>{t("approvals.onLaptop")}</Badge>}
          <Verdict status={approval.status} />
        </div>
        <p className="mt-0.5 text-sm text-muted">
          {t("approvals.asks", { employee: approval.agent_name, person: approval.requester_name })} ·{" "}
          <Time at={approval.created_at} />
        </p>
      </header>
      {approval.why && !inChat && (
        <blockquote title={t("approvals.why")} className="border-s-2 ps-3 whitespace-pre-wrap wrap-anywhere">
          {approval.why}
        </blockquote>
      )}
      {approval.preview && <Diff label={t("approvals.change")} text={approval.preview} />}
      <details open={!approval.preview} className="text-sm text-muted">
        <summary className="w-fit">{t("approvals.arguments")}</summary>
        <Arguments values={approval.arguments} className="mt-2" />
      </details>
      {approval.rule && (
        <p className="text-sm">
          <span className="me-2 text-muted">{t("approvals.because")}</span>
          {ruleText(approval.rule)}
        </p>
      )}
      {approval.reason && (
        <p className="text-sm wrap-anywhere">
          <span className="me-2 text-muted">{t("approvals.reason")}</span>
          {approval.reason}
        </p>
      )}
      <Progress approval={approval} />
      {pending && approval.can_decide && <Answer approval={approval} />}
    </article>
  );
}

function Progress({ approval }: { approval: Approval }) {
  const { agreed_by_name: person, manager_name: manager } = approval;
  const pending = approval.status === "pending";
  const next = manager ? t("approvals.managerNext", { manager }) : t("approvals.adminNext");
  const names = { employee: approval.agent_name, person: approval.requester_name };
  const words = person
    ? `${t("approvals.agreed", { person })} ${pending ? next : ""}`
    : pending && !approval.can_decide && t(`approvals.waitingFor.${approval.route}`, names);
  return words && <p className="text-sm text-muted">{words}</p>;
}

const decide = ({ id }: Approval, body: Schema<"Decision">) =>
  api.POST("/api/approvals/{approval_id}/decision", { params: { path: { approval_id: id } }, body });

function AlwaysAllow({ approval }: { approval: Approval }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const whose = t(`autonomy.whose.${approval.route}`, {
    employee: approval.agent_name,
    person: approval.requester_name,
  });
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t("approvals.always")}
      </Button>
      {open && (
        <Dialog
          title={t("approvals.alwaysTitle", { tool: approval.tool })}
          hint={t("approvals.alwaysHint")}
          onClose={close}
        >
          <Form
            submit={t("approvals.alwaysSubmit")}
            action={(value) => decide(approval, { approve: true, always: value("scope") as Schema<"Offer">["scope"] })}
            onDone={close}
            onCancel={close}
          >
            {approval.offers.map((offer, at) => (
              <Choice
                key={offer.scope}
                name="scope"
                value={offer.scope}
                label={scopeText(offer)}
                hint={whose}
                defaultChecked={at === 0}
              />
            ))}
          </Form>
        </Dialog>
      )}
    </>
  );
}

function Answer({ approval }: { approval: Approval }) {
  const [denying, setDenying] = useState(false);
  const approve = useAction(() => decide(approval, { approve: true }));
  const close = () => setDenying(false);
  return (
    <footer className="flex flex-wrap items-center gap-2">
      {/* The second half of a double click may land on the request that has taken this one's place. */}
      <Button
        look="primary"
        icon={Check}
        busy={approve.isPending || approve.isSuccess}
        onClick={(event) => event.detail < 2 && approve.mutate()}
      >
        {t("approvals.approve")}
      </Button>
      <Button onClick={() => setDenying(true)}>{t("approvals.deny")}</Button>
      {approval.offers.length > 0 && <AlwaysAllow approval={approval} />}
      <span className="ms-auto text-xs text-muted">
        {t("approvals.expires", { when: moment(approval.expires_at) })}
      </span>
      {denying && (
        <Dialog title={t("approvals.denyTitle")} hint={summaryOf(approval)} onClose={close}>
          <Form
            danger
            submit={t("approvals.deny")}
            action={(value) => decide(approval, { approve: false, reason: value("reason") })}
            onDone={close}
            onCancel={close}
          >
            <TextArea
              name="reason"
              label={t("approvals.reason")}
              hint={t("approvals.reasonHint", { employee: approval.agent_name })}
              maxLength={2000}
              optional
            />
          </Form>
        </Dialog>
      )}
    </footer>
  );
}
