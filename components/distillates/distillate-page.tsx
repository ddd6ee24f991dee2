import type { ReactNode } from "react";
import { CheckRows, rowsFor } from "@/components/quotes/check-rows";
import { QuoteBadge } from "@/components/quotes/quote-status";
import { ButtonLink } from "@/components/ui/button";
import { Card, SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Badge, Notice } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { DistillateView } from "@/lib/features/batches/get-distillate";
import type { QuoteView } from "@/lib/features/batches/get-quote-card";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { Section } from "@/lib/formats/distillate/distillate";
import { ChangeCard, type VersionChange } from "./change-card";
import { EditButton } from "./edit-button";
import { Markdown } from "./markdown";

const BANK_ANCHOR = "quote-bank";

function Quotes({ quotes }: { quotes: QuoteView[] }): ReactNode {
  return (
    <ol className="space-y-5">
      {quotes.map((quote) => (
        <li key={quote.id} className="space-y-1.5">
          <p dir="auto" className="font-serif text-[1.0625rem] leading-7">
            “{quote.text}”
          </p>
          <p className="text-muted flex flex-wrap items-center gap-x-3 gap-y-1 text-xs">
            <QuoteBadge status={quote.status} />
            <span>
              {quote.origin === "bank"
                ? `Quote ${quote.number}`
                : `In finding ${quote.findings[0]?.number ?? ""}`}
            </span>
            <bdi>{quote.locator || quote.result?.locator.actual}</bdi>
          </p>
          <CheckRows rows={rowsFor(quote).filter(({ tone }) => tone !== "good")} />
        </li>
      ))}
    </ol>
  );
}

interface SectionTextProps {
  section: Section;
  quotes: QuoteView[];
  /** A bank of several sections may then have none of one section's quotes on this page. */
  isBankPaged: boolean;
  id: string | undefined;
  pager: ReactNode;
}

function SectionText({ section, quotes, isBankPaged, id, pager }: SectionTextProps): ReactNode {
  const isBank = section.role === "bank" && (quotes.length > 0 || isBankPaged);
  return (
    <section id={id} className="scroll-mt-16 space-y-2.5">
      <h2 dir="auto" className="text-base font-semibold">
        {section.title}
      </h2>
      {section.body.trim() === "" && <Badge tone="bad">Empty</Badge>}
      {!isBank && <Markdown text={section.body} />}
      {quotes.length > 0 && (
        <div className={isBank ? undefined : "border-line border-s-2 ps-4"}>
          <Quotes quotes={quotes} />
        </div>
      )}
      {isBankPaged && pager && <div className="-mx-4.5">{pager}</div>}
    </section>
  );
}

function Sentences({ title, sentences }: { title: string; sentences: string[] }): ReactNode {
  if (sentences.length === 0) return null;
  return (
    <SideCard title={title}>
      <ul className="text-[0.8125rem]">
        {sentences.map((sentence, index) => (
          <li key={index} dir="auto" className="border-line border-t py-2 last:pb-0">
            {sentence}
          </li>
        ))}
      </ul>
    </SideCard>
  );
}

function Versions({ view, paths }: { view: DistillateView; paths: ProjectPaths }): ReactNode {
  return (
    <SideCard title="Versions">
      <ol>
        {view.versions.map(({ number, summary, by, at }) => (
          <li key={number} className="border-line border-t py-2 last:pb-0">
            <p className="text-[0.8125rem]">
              {number}. {summary}
            </p>
            <p className="text-muted text-xs">
              {by} · <Time at={at} />
              {number > 1 && (
                <>
                  {" · "}
                  <Link
                    className="link"
                    href={withQuery(paths.distillate(view.id), { change: number })}
                  >
                    see the change
                  </Link>
                </>
              )}
            </p>
          </li>
        ))}
      </ol>
    </SideCard>
  );
}

interface DistillatePageProps {
  view: DistillateView;
  change: VersionChange | null;
  seedClaims: string[];
  paths: ProjectPaths;
}

export function DistillatePage({
  view,
  change,
  seedClaims,
  paths,
}: DistillatePageProps): ReactNode {
  const { source, batch, parsed, problems, advice, quotes } = view;
  const { sections } = parsed;
  const quotesIn = (index: number): QuoteView[] => {
    const [from, to] = [sections[index]?.line ?? 0, sections[index + 1]?.line ?? Infinity];
    return quotes.filter(({ line }) => line > from && line < to);
  };
  const banks = sections.filter(({ role }) => role === "bank");
  const bankPager = (
    <Pager page={view.bankPaging} path={paths.distillate(view.id)} anchor={BANK_ANCHOR} />
  );
  const trail = [{ label: "Batches", href: paths.batches }];
  if (batch) trail.push({ label: `Batch ${batch.number}`, href: paths.batch(batch.id) });

  return (
    <Page
      title={`Distillate of ${source.label}`}
      trail={trail}
      badge={batch?.isApproved && <Badge tone="good">Approved</Badge>}
      summary={source.title}
      actions={
        <>
          <ButtonLink href={paths.source(source.id)}>Read the source</ButtonLink>
          <EditButton distillateId={view.id} sourceLabel={source.label} />
        </>
      }
      side={
        <>
          <Sentences
            title="Advice, which blocks nothing"
            sentences={advice.map(({ message }) => message)}
          />
          <Sentences title="The project’s seed claims" sentences={seedClaims} />
          <Versions view={view} paths={paths} />
        </>
      }
    >
      {view.model && (
        <Notice tone="unknown" title={`A model’s draft: ${view.model}`}>
          Its quotes and their locators are checked. The rest is the model’s reading of the source.
        </Notice>
      )}
      {change && <ChangeCard change={change} />}
      {source.readingId === null && (
        <Notice tone="waiting">
          This distillate waits for {source.label}. Its quotes are checked once that source is
          uploaded and admitted.
        </Notice>
      )}
      {problems.map(({ message }, index) => (
        <Notice key={index} tone="warn">
          {message}
        </Notice>
      ))}
      <Card className="space-y-7 p-5 text-[0.95rem] leading-relaxed sm:p-8">
        {sections.length === 0 && (
          <p className="text-muted">It has no sections. Edit it to see its text.</p>
        )}
        {sections.map((section, index) => (
          <SectionText
            key={section.line}
            section={section}
            quotes={quotesIn(index)}
            isBankPaged={view.bankPaging.pages > 1}
            id={section === banks[0] ? BANK_ANCHOR : undefined}
            pager={section === banks.at(-1) && bankPager}
          />
        ))}
      </Card>
    </Page>
  );
}
