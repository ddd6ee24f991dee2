import { type Attribution, doubted, implied, NOBODY } from "@/lib/pipelines/attribution/claim";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import type { Word } from "@/lib/pipelines/attribution/rules/words";

interface Referent {
  attribution: Attribution;
  isPerson: boolean;
  hasSpoken: boolean;
  /** The number of the sentence that last referred to it. */
  sentence: number;
}

/** How many sentences back "she" may reach, and "they" or "it". */
const PERSON_REACH = 3;
const GROUP_REACH = 2;

/** Someone named in the same sentence, or the speaker of the sentence before a silent newcomer. */
function isRival(rival: Referent, latest: Referent): boolean {
  const gap = latest.sentence - rival.sentence;
  return gap === 0 || (gap === 1 && rival.hasSpoken && !latest.hasSpoken);
}

/** Those named lately, for whom a pronoun may stand. Gender is never guessed from a name. */
export class Referents {
  /** The latest first. */
  private recent: Referent[] = [];
  private sentence = 0;
  /** Whom "he" and "she" have stood for, so that nobody is taken for both. */
  private readonly pronouns = new Map<string | null, string>();

  nextSentence(): void {
    this.sentence++;
    this.recent = this.recent.filter(
      ({ sentence, isPerson }) =>
        this.sentence - sentence <= (isPerson ? PERSON_REACH : GROUP_REACH),
    );
  }

  add(referent: Omit<Referent, "sentence">): void {
    const earlier = this.recent.find(
      (one) => one.attribution.speaker === referent.attribution.speaker,
    );
    const hasSpoken = referent.hasSpoken || earlier?.hasSpoken === true;
    const others = this.recent.filter((one) => one !== earlier);
    this.recent = [{ ...referent, hasSpoken, sentence: this.sentence }, ...others];
  }

  meantBy(pronoun: Word): Attribution {
    const isPersonal = isListed(pronoun, "personPronouns");
    const [latest, rival] = this.recent.filter(({ attribution, isPerson }) => {
      if (!isPersonal) return !isPerson && isListed(pronoun, "otherPronouns");
      return isPerson && (this.pronouns.get(attribution.speaker) ?? pronoun.key) === pronoun.key;
    });
    if (!latest)
      return { ...NOBODY, doubt: `The source does not make clear who “${pronoun.text}” is.` };

    // The doubt stays until the source gives a name again.
    if (rival && isRival(rival, latest)) {
      const other = rival.attribution.speaker ?? "someone else";
      latest.attribution = doubted(latest.attribution, `“${pronoun.text}” could also be ${other}.`);
    }
    if (isPersonal && !latest.attribution.doubt)
      this.pronouns.set(latest.attribution.speaker, pronoun.key);
    latest.sentence = this.sentence;
    return implied(latest.attribution);
  }
}
