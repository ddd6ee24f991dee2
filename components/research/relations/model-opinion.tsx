import type { ReactNode } from "react";
import { StatusIcon } from "@/components/ui/status";
import {
  yesCount,
  type Candidate,
  type Referent,
  type Tally,
} from "@/lib/pipelines/relations/candidate";
import { percent } from "./words";

function Rereading({
  referent: { argument, confirms, readWholePage },
}: {
  referent: Referent;
}): ReactNode {
  return (
    <p dir="auto">
      <span className="font-medium">
        On reading {readWholePage ? "the whole page" : "as much of the page as it could"}, it said{" "}
        {confirms ? "yes" : "no"}:
      </span>{" "}
      {argument}
    </p>
  );
}

function Votes({ tally, passShare }: { tally: Tally; passShare: number }): ReactNode {
  const { question, votes } = tally;
  const yes = yesCount(tally);
  const tone = yes === votes.length ? "good" : yes / votes.length >= passShare ? "warn" : "bad";
  return (
    <details className="border-line border-t">
      <summary className="flex items-start gap-2 py-2">
        <StatusIcon tone={tone} className="mt-[3px]" />
        <span dir="auto" className="flex-1">
          {question}
        </span>
        <span className="link whitespace-nowrap tabular-nums">
          {yes} of {votes.length} yes
        </span>
      </summary>
      <ol className="text-muted ms-5.5 mb-2 space-y-0.5 text-xs">
        {votes.map((vote, judge) => (
          <li key={judge} dir="auto">
            <span className="text-ink font-medium">{vote.yes ? "Yes." : "No."}</span> {vote.reason}
          </li>
        ))}
      </ol>
    </details>
  );
}

export function hasOpinion({ referent, tallies }: Candidate): boolean {
  return referent !== null || tallies.some(({ votes }) => votes.length > 0);
}

interface ModelOpinionProps {
  candidate: Candidate;
  passShare: number;
  /** People miss errors when they read a model's verdict first, so it starts folded until they decide. */
  isOpen: boolean;
}

export function ModelOpinion({ candidate, passShare, isOpen }: ModelOpinionProps): ReactNode {
  const { referent, tallies, confidence } = candidate;
  const voted = tallies.filter(({ votes }) => votes.length > 0);
  if (!hasOpinion(candidate)) return null;
  return (
    <details open={isOpen} className="border-line bg-sunken rounded-lg border px-3.5 py-2">
      <summary className="py-1 font-medium">What the model made of it</summary>
      <div className="mt-1.5 space-y-2">
        {referent && <Rereading referent={referent} />}
        {confidence !== null && (
          <p>Confidence {percent(confidence)}, from the question with fewest yes votes.</p>
        )}
        <div>
          {voted.map((tally, at) => (
            <Votes key={at} tally={tally} passShare={passShare} />
          ))}
        </div>
      </div>
    </details>
  );
}
