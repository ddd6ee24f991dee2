import { type Attribution, doubted, leastSure, NOBODY } from "@/lib/pipelines/attribution/claim";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { nameKeys, speakersCalled } from "@/lib/pipelines/attribution/speakers";
import type { Fault } from "@/lib/pipelines/attribution/verify/fault";
import { namesOnePerson } from "@/lib/pipelines/attribution/verify/locate-wording";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import type { Scope, Spoken } from "@/lib/pipelines/attribution/verify/scope";
import { itemAt } from "@/lib/text/item-at";
import { namesInWords } from "@/lib/text/names-in-words";
import { findPhrase } from "@/lib/text/search";

/** Everyone whom the rules found speaking in the scope, once each. */
function speakersIn({ spoken, statements }: Pick<Scope, "spoken" | "statements">): Attribution[] {
  const all = [...spoken.map(({ attribution }) => attribution), ...statements];
  return [
    ...new Map(
      all.filter(({ speaker }) => speaker !== null).map((one) => [one.speaker, one]),
    ).values(),
  ];
}

/**
 * Known means in the speaker map, or found speaking by the rules. With no map, any name that the
 * source spells out is known too. The name and role that are kept are never the model's.
 */
export function knownSpeaker(scope: Scope, written: string): Attribution | Fault {
  const isPronoun = isListed(
    { key: nameKeys(written).join(" ") },
    "personPronouns",
    "otherPronouns",
    "ownPronouns",
  );
  if (written === "" || isPronoun) return { ...NOBODY, doubt: "The model names no speaker." };
  const { setting, index } = scope.source;
  const named: Attribution = { ...NOBODY, confidence: "explicit", doubt: null };
  const listed = speakersCalled(setting.speakers, written).map(({ id, name, role }) => ({
    ...named,
    speaker: name,
    speakerId: id,
    role,
  }));
  const speaking = speakersIn(scope);
  const found = speaking.filter((one) => namesOnePerson(one, written));
  const fitting =
    listed.length > 0
      ? listed
      : found.map(({ speaker, speakerId, role }) => ({ ...named, speaker, speakerId, role }));
  if (fitting.length > 1) {
    return doubted(
      itemAt(fitting, 0),
      `The name fits ${namesInWords(fitting.map(({ speaker }) => speaker ?? ""))}.`,
    );
  }
  if (fitting[0]) return fitting[0];

  const [mention] =
    setting.speakers.length > 0 ? [] : findPhrase(index.searchable(false), written, { limit: 1 });
  if (mention) {
    return { ...named, speaker: index.document.text.slice(...mention).replace(/\s+/g, " ") };
  }
  const names = new Set([
    ...speaking.map(({ speaker }) => speaker ?? ""),
    ...setting.speakers.map(({ name }) => name),
  ]);
  const choice = names.size > 0 ? `one of ${namesInWords([...names])}` : "a name from the source";
  return {
    code: "unknown-speaker",
    message: `“${written}” is not a known speaker. Give ${choice}, or null.`,
  };
}

function isSamePerson(ours: Attribution, theirs: Attribution): boolean {
  if (ours.speakerId !== null && theirs.speakerId !== null) {
    return ours.speakerId === theirs.speakerId;
  }
  return namesOnePerson(ours, theirs.speaker);
}

/** Holds the model's speaker against the source's. A label settles it; a cue can only cast doubt. */
export function confirmSpeaker(
  claimed: Attribution,
  voices: Spoken[],
  { type, confidence }: Proposal,
): Attribution | Fault {
  const turns = voices.filter(({ isTurn }) => isTurn);
  const cued = voices.filter(({ attribution }) => attribution.confidence !== "ambiguous");
  const owners = speakersIn({ spoken: turns.length > 0 ? turns : cued, statements: [] });
  const names = namesInWords(owners.map(({ speaker }) => speaker ?? ""));
  if (owners.length > 1 && type !== "paraphrase") {
    return {
      code: "wrong-speaker",
      message: `It joins the words of ${names}. Give each a claim of their own.`,
    };
  }
  if (claimed.speaker === null) {
    return owners.length > 0
      ? { ...claimed, doubt: `The model names no speaker, but the source points to ${names}.` }
      : claimed;
  }

  const agreeing = voices.find(({ attribution }) =>
    isSamePerson(attribution, claimed),
  )?.attribution;
  if (agreeing) {
    const level = leastSure(
      leastSure(agreeing.confidence, claimed.confidence),
      confidence ?? "explicit",
    );
    const doubt =
      agreeing.doubt ??
      claimed.doubt ??
      (level === "ambiguous" ? "The model was not sure of the speaker." : null);
    return { ...claimed, confidence: level, evidence: agreeing.evidence, doubt };
  }
  if (owners.length === 0) {
    return doubted(claimed, "No label or verb of speech confirms the model's choice of speaker.");
  }
  if (turns.length === 0) {
    return doubted(claimed, `The source seems to give these words to ${names}.`);
  }
  return {
    code: "wrong-speaker",
    message: `These words are in the turn of ${names}, not of ${claimed.speaker}.`,
  };
}
