import clsx from "clsx";
import { Fragment, memo, type ReactNode } from "react";
import { ChangedWords } from "@/components/ui/changed-words";
import type { BlockKind } from "@/lib/documents/document";
import type { TextWindow, WindowBlock } from "@/lib/features/sources/text-window";
import type { Span } from "@/lib/text/span";
import { PageBreak } from "./page-break";
import { withLinesClosedUp } from "./printed-lines";
import { narrowed, runsOf, type HighlightKind, type Highlights, type Replacement } from "./runs";

const RUN_LOOKS: Record<HighlightKind, string> = {
  chosen: "bg-accent-soft decoration-accent underline decoration-2 underline-offset-4",
  found: "bg-accent text-on-accent",
  focus: "bg-highlight text-ink",
  mark: "bg-sunken",
  flagged:
    "bg-warn-soft decoration-warn cursor-pointer underline decoration-wavy decoration-1 underline-offset-4",
  claim:
    "decoration-field-line hover:bg-sunken cursor-pointer underline decoration-dotted underline-offset-4",
};

const BLOCK_LOOKS: Record<BlockKind, string> = {
  heading: "font-semibold leading-snug",
  paragraph: "",
  "list-item": "",
  quotation: "border-line-strong border-s-2 ps-4",
  code: "border-line rounded-md border px-3 py-2 font-mono text-[0.8125rem] leading-normal whitespace-pre-wrap",
  "table-row": "border-line border-b pb-1 text-[0.9375rem] whitespace-pre-wrap",
};

const HEADING_SIZES = ["text-[1.45rem]", "text-[1.25rem]"];
const LIST_INDENTS = ["", "ms-6", "ms-12", "ms-18"];

/** The page's own title is the first level. */
const DEEPEST_HEADING = 6;

function spaceAbove({ kind, isContinued }: WindowBlock): string {
  if (isContinued) return "";
  if (kind === "heading") return "pt-7";
  return kind === "list-item" || kind === "table-row" ? "pt-1.5" : "pt-3.5";
}

interface WindowTextProps {
  window: TextWindow;
  highlights: Highlights;
  replacements: Replacement[];
}

/** Each run holds one text node and says where it starts, which is how the page maps to offsets. */
function Runs(props: WindowTextProps & { part: Span }): ReactNode {
  const { window, highlights, replacements, part } = props;
  const struck = [...window.struck, ...replacements.map(({ span }) => span)];
  return runsOf(part, highlights, struck).map(({ span, kind, isStruck }) => {
    const [start, end] = span;
    const Tag = kind === "focus" ? "mark" : "span";
    const replacement = replacements.find((each) => each.span[1] === end);
    return (
      <Fragment key={start}>
        <Tag
          data-start={start}
          data-highlight={kind ?? undefined}
          className={clsx(
            kind && ["rounded-xs py-0.5", RUN_LOOKS[kind]],
            isStruck && "decoration-muted! text-muted line-through! decoration-solid!",
          )}
        >
          {window.text.slice(start - window.start, end - window.start)}
        </Tag>
        {replacement?.text && (
          <span className="select-none">
            <ChangedWords isAdded text={` ${replacement.text}`} />
          </span>
        )}
      </Fragment>
    );
  });
}

/** A block's runs, with a break wherever a page starts inside it. */
function PagedRuns({ block, ...props }: WindowTextProps & { block: WindowBlock }): ReactNode {
  const [start, end] = block.span;
  const breaks = props.window.pageStarts.filter(({ offset }) => offset > start && offset < end);
  return [null, ...breaks].map((pageStart, index) => (
    <Fragment key={index}>
      {pageStart && <PageBreak start={pageStart} />}
      <Runs {...props} part={[pageStart?.offset ?? start, breaks[index]?.offset ?? end]} />
    </Fragment>
  ));
}

function BlockText(props: WindowTextProps & { block: WindowBlock }): ReactNode {
  const { kind, level = 1, marker, isContinued } = props.block;
  const runs = <PagedRuns {...props} />;
  if (kind === "heading") {
    return (
      <div
        role="heading"
        aria-level={Math.min(level + 1, DEEPEST_HEADING)}
        dir="auto"
        className={clsx(BLOCK_LOOKS.heading, HEADING_SIZES[level - 1])}
      >
        {runs}
      </div>
    );
  }
  if (kind === "list-item") {
    return (
      <div
        dir="auto"
        className={clsx("flex gap-2", LIST_INDENTS[level - 1] ?? LIST_INDENTS.at(-1))}
      >
        <span className="text-muted min-w-4 shrink-0 text-end select-none">
          {!isContinued && (marker && /\w/.test(marker) ? marker : "•")}
        </span>
        <p className="min-w-0">{runs}</p>
      </div>
    );
  }
  const Tag = kind === "quotation" ? "blockquote" : "p";
  return (
    <Tag dir="auto" className={BLOCK_LOOKS[kind]}>
      {runs}
    </Tag>
  );
}

/** In a book a chapter's count runs to four digits, which leave no room for the sign. */
function marginLabel({ time, paragraph = 0 }: WindowBlock): string {
  return time ?? (paragraph < 1000 ? `¶ ${paragraph}` : String(paragraph));
}

function BlockRow(props: WindowTextProps & { block: WindowBlock }): ReactNode {
  const { block } = props;
  const Tag = block.kind === "list-item" ? "li" : "div";
  const pageStart = props.window.pageStarts.find(({ offset }) => offset === block.span[0]);
  return (
    <Tag className={clsx("relative", spaceAbove(block))}>
      {pageStart && <PageBreak start={pageStart} />}
      {block.opensParagraph && (
        <span className="text-muted absolute end-full me-2.5 font-sans text-xs leading-[1.8rem] whitespace-nowrap select-none @md:me-4">
          {marginLabel(block)}
        </span>
      )}
      <BlockText {...props} />
    </Tag>
  );
}

/** The items of a list stay together. Every other block stands alone. */
function grouped(blocks: WindowBlock[]): WindowBlock[][] {
  const groups: WindowBlock[][] = [];
  for (const block of blocks) {
    const group = groups.at(-1);
    if (block.kind === "list-item" && group?.[0]?.kind === "list-item") group.push(block);
    else groups.push([block]);
  }
  return groups;
}

function WindowBlocks({ window: stored, highlights, ...props }: WindowTextProps): ReactNode {
  const window = stored.format === "pdf" ? { ...stored, text: withLinesClosedUp(stored) } : stored;
  const replacements = props.replacements.map((replacement) => {
    const [start, end] = [replacement.span[0] - window.start, replacement.span[1] - window.start];
    const isWhole = start >= 0 && end <= window.text.length;
    return isWhole ? narrowed(replacement, window.text.slice(start, end)) : replacement;
  });
  const marking = { highlights, replacements };
  return (
    <div data-window={window.index}>
      {grouped(window.blocks).map((group) => {
        const rows = group.map((block) => (
          <BlockRow key={block.span[0]} window={window} {...marking} block={block} />
        ));
        return group[0]?.kind === "list-item" ? <ul key={group[0].span[0]}>{rows}</ul> : rows;
      })}
    </div>
  );
}

/** Scrolling renders the pane again, and the text should not be part of that. */
export const WindowText = memo(
  WindowBlocks,
  (before, after) =>
    before.window === after.window &&
    JSON.stringify([before.highlights, before.replacements]) ===
      JSON.stringify([after.highlights, after.replacements]),
);
