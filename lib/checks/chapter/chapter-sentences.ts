import { readDocument } from "@/lib/documents/read-document";
import { findClaims } from "@/lib/formats/chapter/find-claims";
import { layoutOf, withoutByteOrderMark } from "@/lib/formats/chapter/layout";
import { sentencesOf } from "@/lib/formats/chapter/sentences";
import { distinctIds } from "@/lib/formats/chapter/source-ids";
import { wordingOf } from "@/lib/formats/chapter/wording";
import { placeAt, type Place } from "./survey-chapter";

export interface ChapterSentence {
  /** On one line, without citation marks. */
  text: string;
  /** What the chapter itself cites for it. */
  sourceIds: string[];
  place: Place;
  /** Sentences of one paragraph share this number. */
  block: number;
}

/** Every sentence that could be a claim, quizzes included, whether or not our rules take it for one. */
export async function chapterSentences(
  markdown: string,
  knownSourceIds: string[],
): Promise<ChapterSentence[]> {
  const body = withoutByteOrderMark(markdown);
  const document = await readDocument("chapter.md", Buffer.from(body));
  const layout = layoutOf(body, document, knownSourceIds);
  const claimsByStart = new Map(findClaims(layout).map((claim) => [claim.span[0], claim]));

  return document.blocks.flatMap((block, index) => {
    const role = layout.roles[index];
    if (["heading", "code"].includes(block.kind) || role === "objective" || role === "reference") {
      return [];
    }
    const sentences = sentencesOf(layout, block).filter(({ words }) => words[0] < words[1]);
    const atEnd = sentences.at(-1)?.trailing ?? [];
    return sentences.map(({ words, closed, citations }): ChapterSentence => {
      const cited = (citations.length > 0 ? citations : atEnd).flatMap((mark) => mark.sourceIds);
      return {
        text: wordingOf(layout, closed),
        sourceIds: claimsByStart.get(words[0])?.sourceIds ?? distinctIds(cited),
        place: placeAt(document, words, "exact"),
        block: index,
      };
    });
  });
}
