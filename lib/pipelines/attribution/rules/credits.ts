import { doubted, type Statement } from "@/lib/pipelines/attribution/claim";
import type { Cast } from "@/lib/pipelines/attribution/rules/cast";
import { phraseBefore } from "@/lib/pipelines/attribution/rules/lexicon";
import { statementsOf } from "@/lib/pipelines/attribution/rules/statements";
import { isCapitalised, type Sentence, spanOf } from "@/lib/pipelines/attribution/rules/words";
import { squeezeSpaces } from "@/lib/text/words";

const LONGEST_CREDIT = 10;
const SHORTEST_CAPTION = 3;
const DOUBT = "A credit names who supplied the picture or figures, who may not have written this.";

/** For a paragraph that ends "Source: Harbour Office", the sentence before that. Otherwise null. */
export function creditedStatements(
  text: string,
  sentences: Sentence[],
  cast: Cast,
): Statement[] | null {
  const words = sentences.at(-1)?.words ?? [];
  const colon = words.findLastIndex(({ pause }) => pause === "colon");
  const label = colon > 0 ? colon - phraseBefore(words, colon, "credits") : colon;
  const name = words.slice(colon);
  if (label === colon || !isCapitalised(words[label]) || name.length > LONGEST_CREDIT) return null;

  const caption = label > 0 ? words.slice(0, label) : (sentences.at(-2)?.words ?? []);
  if (caption.length < SHORTEST_CAPTION) return [];
  const source = cast.lookUp(
    squeezeSpaces(text.slice(...spanOf(name))),
    null,
    spanOf(words.slice(label)),
  );
  return statementsOf(text, [caption], doubted(source, DOUBT));
}
