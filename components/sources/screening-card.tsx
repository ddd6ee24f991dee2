"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Badge, Notice } from "@/components/ui/status";
import { History } from "@/components/workbench/history";
import type { ScreeningKind } from "@/lib/checks/screening/flag";
import { withQuery } from "@/lib/features/projects/paths";
import type { FlagView } from "@/lib/features/sources/view-flags";
import type { Decided } from "@/lib/features/tasks/decide";
import { FlagAnswers } from "./flag-answers";

const KINDS: Record<ScreeningKind, { name: string; isUnseen: boolean }> = {
  override: { name: "Orders to a model", isUnseen: false },
  "addressed-to-model": { name: "Speaks to a model", isUnseen: false },
  "invisible-characters": { name: "Invisible characters", isUnseen: true },
  "hidden-text": { name: "Hidden text", isUnseen: true },
};

function FlagBadge({ verdict, task }: FlagView): ReactNode {
  if (verdict === "harmless") return <Badge tone="good">Harmless</Badge>;
  if (verdict === "aimedAtModel") return <Badge tone="bad">Aimed at a model</Badge>;
  if (task.state === "retired") return <Badge tone="open">Not decided</Badge>;
  return <Badge tone="warn">{task.state === "disputed" ? "Disputed" : "To decide"}</Badge>;
}

function Evidence({ kind, message, excerpt, place }: FlagView): ReactNode {
  return (
    <>
      <p>{message}</p>
      <blockquote
        dir="auto"
        className="bg-sunken rounded-lg px-3 py-2 font-serif text-[0.9375rem] whitespace-pre-line wrap-anywhere"
      >
        {excerpt}
      </blockquote>
      {place && KINDS[kind].isUnseen && (
        <p className="text-muted text-xs">The highlight marks the nearest words that do show.</p>
      )}
    </>
  );
}

interface ScreeningCardProps {
  flags: FlagView[];
  /** The number of the flag that is open. */
  chosen: number | undefined;
  path: string;
  version: number;
}

export function ScreeningCard({ flags, chosen, path, version }: ScreeningCardProps): ReactNode {
  const router = useRouter();
  const [notice, setNotice] = useState<string | null>(null);
  const hrefOf = (flag: number): string => withQuery(path, { version, flag });
  const decided = flags.filter(({ verdict }) => verdict !== null).length;

  /** An answer moves on to the next open flag. An undo, or news about the answer, stays in view. */
  function moveOn(from: FlagView, result: Decided): void {
    setNotice(result.notice);
    const next = flags.find((flag) => flag !== from && flag.task.state === "open");
    const isFinished = from.task.state === "open" && result.notice === null;
    router.replace(hrefOf((isFinished && next ? next : from).number), { scroll: false });
  }

  return (
    <Card
      title="Screening"
      aside={
        <span role="status">
          {decided} of {flags.length} decided
        </span>
      }
    >
      <ol className="divide-line divide-y">
        {flags.map((flag) => (
          <li key={flag.number}>
            <Link
              href={hrefOf(flag.number)}
              scroll={false}
              aria-current={flag.number === chosen ? "true" : undefined}
              className="hover:bg-canvas flex items-center justify-between gap-2 px-4.5 py-2.5 font-medium -outline-offset-2"
              onClick={() => setNotice(null)}
            >
              {flag.number}. {KINDS[flag.kind].name} <FlagBadge {...flag} />
            </Link>
            {flag.number === chosen && (
              <div className="space-y-3 px-4.5 pb-4">
                <Evidence {...flag} />
                {notice && <Notice tone="warn">{notice}</Notice>}
                <History task={flag.task} />
                <FlagAnswers flag={flag} onDecided={(result) => moveOn(flag, result)} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
