import type { ReactNode } from "react";
import { ChangedWords } from "@/components/ui/changed-words";
import type { DiffPart } from "@/lib/checks/quote/result";
import type { QuoteView } from "@/lib/features/batches/get-quote-card";

interface WordsProps {
  title: string;
  /** It brings its own quotation marks. */
  isBare?: boolean;
  children: ReactNode;
}

export function Words({ title, isBare, children }: WordsProps): ReactNode {
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1">{title}</h3>
      <p dir="auto" className="font-serif text-xl leading-[1.85rem]">
        {isBare ? children : <>“{children}”</>}
      </p>
    </section>
  );
}

export function sideOf(diff: DiffPart[], side: "quote" | "source"): ReactNode {
  return diff.map((part, index) => {
    if (part.side === "same") return part.text;
    if (part.side !== side) return null;
    return <ChangedWords key={index} text={part.text} isAdded={side === "source"} />;
  });
}

/** The quote, and the words that a repair would put in its place. */
export function QuoteWords({
  quote,
  showsRepair,
}: {
  quote: QuoteView;
  showsRepair: boolean;
}): ReactNode {
  const nearest = quote.result?.nearest;
  const repair = showsRepair ? quote.result?.repair : null;
  const isRepairShown = repair?.text === nearest?.text.replace(/\s+/g, " ");
  const isWholeLine = quote.result?.problems.some(({ code }) => code === "unreadable-line");
  return (
    <>
      <Words title={isWholeLine ? "The line" : "The quote"} isBare={isWholeLine}>
        {nearest ? sideOf(nearest.diff, "quote") : quote.text}
      </Words>
      {nearest && <Words title="The source says">{sideOf(nearest.diff, "source")}</Words>}
      {repair && !isRepairShown && (
        <Words title={quote.result?.status === "pass" ? "The longer quote" : "It would become"}>
          {repair.text}
        </Words>
      )}
    </>
  );
}
