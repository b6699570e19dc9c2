import { exactMoment, moment } from "@/lib/format";

export function Time({ at, className }: { at: string; className?: string }) {
  return (
    <time dateTime={at} title={exactMoment(at)} className={className}>
      {moment(at)}
    </time>
  );
}
