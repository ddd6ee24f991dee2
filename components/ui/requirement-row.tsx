import type { ReactNode } from "react";
import type { Requirement } from "@/lib/checks/gates/gate";
import { StatusIcon, type Tone } from "./status";

const STATUS_WORDS = { met: "Met", unmet: "Not met", waived: "Waived" };

interface RequirementRowProps {
  requirement: Requirement;
  /** How it looks while there is work left for it. */
  toneOfWork: Tone;
  /** The buttons that lead to that work. */
  children?: ReactNode;
}

function toneOf({ requirement: { status, left }, toneOfWork }: RequirementRowProps): Tone {
  if (status === "unmet") return left > 0 ? toneOfWork : "waiting";
  return status === "met" ? "good" : "warn";
}

/** One line of a gate. */
export function RequirementRow(props: RequirementRowProps): ReactNode {
  const { title, detail, status } = props.requirement;
  return (
    <li className="border-line flex flex-wrap items-center gap-x-3.5 gap-y-2 border-b px-4.5 py-3">
      <StatusIcon tone={toneOf(props)} label={STATUS_WORDS[status]} />
      <div className="min-w-0 flex-1 basis-56">
        <p className="font-medium">{title}</p>
        <p className="text-muted text-xs">{detail}</p>
      </div>
      {props.children}
    </li>
  );
}
