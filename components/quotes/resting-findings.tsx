import type { ReactNode } from "react";
import type { QuoteView } from "@/lib/features/batches/get-quote-card";

const NUMBER = /\p{Nd}+(?:[.,]\p{Nd}+)*/gu;

/** Numbers that the quote got wrong and that the finding states again in its own words. */
function repeatedNumbers({ text, result }: QuoteView, finding: string): string[] {
  const wrongWords = (result?.nearest?.diff ?? []).filter(({ side }) => side === "quote");
  const wrong = new Set(wrongWords.flatMap((part) => part.text.match(NUMBER) ?? []));
  const stated = finding.replace(text, " ").match(NUMBER) ?? [];
  return [...new Set(stated)].filter((number) => wrong.has(number));
}

export function RestingFindings({ quote }: { quote: QuoteView }): ReactNode {
  return quote.findings.map(({ number, text }) => {
    const title = `Finding ${number} rests on this quote`;
    const repeated = repeatedNumbers(quote, text);
    return (
      <section
        key={number}
        aria-label={title}
        className="border-line bg-canvas rounded-xl border p-3.5"
      >
        <h3 className="eyebrow mb-1">{title}</h3>
        <p dir="auto">{text}</p>
        {repeated.length > 0 && (
          <p className="text-warn mt-1 text-[0.8125rem]">
            The finding repeats the {repeated.join(" and ")}: it needs the same repair.
          </p>
        )}
      </section>
    );
  });
}
