import clsx from "clsx";
import { ArrowRight, Ban, Check, Circle, CircleHelp, Clock, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  good: { Icon: Check, text: "text-good", fill: "bg-good-soft" },
  warn: { Icon: TriangleAlert, text: "text-warn", fill: "bg-warn-soft" },
  bad: { Icon: X, text: "text-bad", fill: "bg-bad-soft" },
  takenOut: { Icon: Ban, text: "text-muted", fill: "bg-sunken" },
  open: { Icon: Circle, text: "text-muted", fill: "bg-sunken" },
  waiting: { Icon: Clock, text: "text-muted", fill: "bg-sunken" },
  unknown: { Icon: CircleHelp, text: "text-muted", fill: "bg-sunken" },
  passedOn: { Icon: ArrowRight, text: "text-accent", fill: "bg-accent-soft" },
};

export type Tone = keyof typeof TONES;

interface StatusIconProps {
  tone: Tone;
  /** For screen readers, where no word beside the icon says the same. */
  label?: string;
  className?: string;
}

export function StatusIcon({ tone, label, className }: StatusIconProps): ReactNode {
  const { Icon, text } = TONES[tone];
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return <Icon {...meaning} className={clsx("size-3.5 shrink-0", text, className)} />;
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const { text, fill } = TONES[tone];
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1.5 rounded-full px-2.5 py-0.5 text-xs font-medium whitespace-nowrap",
        text,
        fill,
      )}
    >
      <StatusIcon tone={tone} className="size-3!" />
      {children}
    </span>
  );
}

interface NoticeProps {
  tone: Tone;
  title?: string;
  children?: ReactNode;
  /** A button or link that deals with it. */
  action?: ReactNode;
}

export function Notice({ tone, title, children, action }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={clsx("flex flex-wrap items-center gap-3 rounded-lg px-3.5 py-3", TONES[tone].fill)}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <StatusIcon tone={tone} className="mt-[3px]" />
        <div className="min-w-0 flex-1 space-y-1">
          {title && <p className="font-semibold">{title}</p>}
          {children && <div>{children}</div>}
        </div>
      </div>
      {action}
    </div>
  );
}
