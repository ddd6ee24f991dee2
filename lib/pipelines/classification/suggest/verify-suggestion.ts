import { describeLocation } from "@/lib/checks/locator/describe";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { passageText } from "@/lib/checks/quote/passage-text";
import { sourceKey } from "@/lib/formats/source-id";
import { makeSearchable, type SearchableText } from "@/lib/text/search";
import { GROUNDING_RULES, spansOf } from "../../evidence/ground";
import { checkQuotedProse } from "../quoted-prose";
import type { Flag } from "./flag";
import { REPLY_TYPES, type SuggestionReply } from "./reply";
import type { Suggestion, SuggestionQuote } from "./suggestion";

type ModelQuote = SuggestionReply["quotes"][number];

/** A model may put the name of a type or a check in quotation marks, and quote nobody. */
const OUR_TERMS = `${REPLY_TYPES.join(" ")} true fabrication pass fail faithfulness context precision answer relevancy harmfulness`;

/** The source that the model named is tried first. What is kept is the whole of each sentence. */
function locate({ source_id: named, quote }: ModelQuote, flag: Flag): SuggestionQuote | null {
  const isNamed = ({ id }: Flag["sources"][number]): boolean => sourceKey(id) === sourceKey(named);
  for (const { id, index } of [...flag.sources.filter(isNamed), ...flag.sources]) {
    const [found] = spansOf(quote, index);
    if (!found) continue;
    const span = sentencesAround(index.document, found);
    const text = passageText(index.searchable(GROUNDING_RULES.caseCounts), span);
    return { sourceId: id, span, text, location: describeLocation(index.document, span[0]) };
  }
  return null;
}

function quotableIn(flag: Flag): SearchableText[] {
  const { claim, paragraph, objectives, passages, sources } = flag;
  const own = [claim, paragraph ?? "", ...objectives, ...passages.map(({ text }) => text)];
  return [
    makeSearchable([...own, OUR_TERMS].join("\n").replaceAll("`", ""), true),
    ...sources.map(({ index }) => index.searchable(GROUNDING_RULES.caseCounts)),
  ];
}

function contradictsItself({ type, checks }: Pick<Suggestion, "type" | "checks">): boolean {
  if (type === "none") return checks.faithfulness === "fail";
  if (type === "factual") return checks.faithfulness === "pass" && checks.precision === "pass";
  return type === "true-fabrication" && checks.faithfulness === "pass";
}

/** An answer that nothing in the data could support is a guess, whatever the model says. */
function withoutGuesses(suggestion: Suggestion, flag: Flag): Suggestion {
  const checks = { ...suggestion.checks };
  const doubts = [...suggestion.doubts];
  let { type } = suggestion;
  if (flag.objectives.length === 0 && checks.relevancy !== "uncertain") {
    checks.relevancy = "uncertain";
    doubts.push("The chapter has no learning objective to judge relevancy by.");
  }
  const findsSupport = type === "none" || checks.faithfulness === "pass";
  if (findsSupport && suggestion.quotes.length === 0) {
    if (type === "none") type = "uncertain";
    if (checks.faithfulness === "pass") checks.faithfulness = "uncertain";
    doubts.push("The model said that a source bears the claim out, but quoted none that does.");
  }
  if (contradictsItself({ type, checks })) {
    type = checks.faithfulness = "uncertain";
    doubts.push("The model’s type and its answer on faithfulness contradict each other.");
  }
  return { ...suggestion, type, checks, doubts };
}

/** The one verification, for our own model's reply and for one that was written elsewhere. */
export function verifySuggestion(reply: SuggestionReply, flag: Flag): Suggestion {
  const quotable = quotableIn(flag);
  const reason = checkQuotedProse(reply.reason, quotable);
  const doubt = checkQuotedProse(reply.uncertain ?? "", quotable);
  const located = reply.quotes.map((quote) => ({ ...quote, place: locate(quote, flag) }));
  const places = located.flatMap(({ place }) => place ?? []);
  const absent = located.filter(({ place }) => place === null).map(({ quote }) => quote);
  const { faithfulness, context_precision, answer_relevancy, harmfulness } = reply.checks;
  const suggestion: Suggestion = {
    type: reply.taxonomy_type === "true_fabrication" ? "true-fabrication" : reply.taxonomy_type,
    reason: reason.text,
    checks: {
      faithfulness,
      precision: context_precision,
      relevancy: answer_relevancy,
      harmfulness,
    },
    doubts: doubt.text === "" ? [] : [doubt.text],
    quotes: [...new Map(places.map((place) => [place.sourceId + place.text, place])).values()],
    dropped: [...new Set([...absent, ...reason.dropped, ...doubt.dropped])],
  };
  return withoutGuesses(suggestion, flag);
}
