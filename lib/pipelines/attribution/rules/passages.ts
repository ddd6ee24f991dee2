import type { Block, Document } from "@/lib/documents/document";
import { type Attribution, doubted, implied, NOBODY } from "@/lib/pipelines/attribution/claim";
import type { Cast } from "@/lib/pipelines/attribution/rules/cast";
import type { Label } from "@/lib/pipelines/attribution/rules/labels";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { trimSpan } from "@/lib/text/span";

/** A block, or the part of one that lies between two labels. */
export interface Passage extends Pick<Block, "kind" | "span"> {
  /** Whose turn it is in a transcript. Null for a writer's prose. */
  turn: Attribution | null;
}

/** In paragraphs. Nothing marks where an interview ends and the article goes on. */
const LONGEST_SURE_TURN = 8;
const MAY_BE_HEADING = "Little of the text is a transcript, so this label may be only a heading.";
const FAR_FROM_LABEL = "The label is many paragraphs back, so the turn may have ended.";

/** The dash or chevrons with which subtitles show that someone else is speaking. */
const TURN_MARK = /^(?:[-–—]|>>)\s*/;

/** Subtitles know their speaker, which may be a voice tag that no label's pattern fits. */
function subtitlePassage(
  document: Document,
  block: Block,
  label: Label | undefined,
  cast: Cast,
): Passage {
  const { text, cues = [] } = document;
  const [start, end] = block.span;
  const lastCue = countWhile(cues.length, (index) => itemAt(cues, index).span[0] < end) - 1;
  const cue = cues[lastCue];
  const opening = text.slice(start, end);
  const mark = TURN_MARK.exec(opening)?.[0].length ?? 0;
  // One cue can hold two turns, and it then records only the second speaker.
  const voice = cue && cue.span[1] <= end ? cue.speaker : undefined;
  const written = voice !== undefined && opening.startsWith(`${voice}:`, mark) ? voice : undefined;
  const labelEnd = written ? start + mark + written.length + 1 : label?.span[1];
  const name = written ?? label?.name;
  if (name !== undefined && labelEnd !== undefined) {
    const turn = cast.labelled(name, label?.role ?? null, [start, labelEnd]);
    return { kind: block.kind, span: trimSpan(text, [labelEnd, end]), turn };
  }
  return { kind: block.kind, span: [start + mark, end], turn: mark > 0 ? NOBODY : null };
}

function labelledPassages(
  text: string,
  { kind, span }: Block,
  labels: Label[],
  cast: Cast,
): Passage[] {
  const turns = labels.map((label, at): Passage => {
    const speaker = cast.labelled(label.name, label.role, trimSpan(text, label.span));
    return {
      kind: "paragraph",
      span: trimSpan(text, [label.span[1], labels[at + 1]?.span[0] ?? span[1]]),
      turn: label.mayBeHeading ? doubted(speaker, MAY_BE_HEADING) : speaker,
    };
  });
  const before = trimSpan(text, [span[0], labels[0]?.span[0] ?? span[1]]);
  return before[0] < before[1] ? [{ kind, span: before, turn: null }, ...turns] : turns;
}

/** The document's text in order, less code and labels. A turn lasts to the next label or heading. */
export function findPassages(document: Document, labels: Label[][], cast: Cast): Passage[] {
  const { text, blocks, cues } = document;
  const passages: Passage[] = [];
  let current: Attribution | null = cues ? NOBODY : null;
  let unlabelled = 0;
  blocks.forEach((block, index) => {
    if (block.kind === "code") return;
    const own = itemAt(labels, index);
    const parts = cues
      ? [
          subtitlePassage(
            document,
            block,
            own.find(({ span }) => span[0] === block.span[0]),
            cast,
          ),
        ]
      : labelledPassages(text, block, own, cast);
    for (const part of parts) {
      if (part.kind === "heading" || block.note) current = null;
      const turn = part.turn ?? current;
      const isEmpty = part.span[0] >= part.span[1];
      if (!isEmpty) passages.push({ ...part, turn });
      // A label on a line of its own is as explicit about the paragraph under it.
      current = turn && !isEmpty ? implied(turn) : turn;
      unlabelled = part.turn || cues ? 0 : unlabelled + 1;
      if (current && unlabelled >= LONGEST_SURE_TURN) current = doubted(current, FAR_FROM_LABEL);
    }
  });
  return passages;
}
