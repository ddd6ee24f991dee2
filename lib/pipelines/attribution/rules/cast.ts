import { type Attribution, doubted, NOBODY } from "@/lib/pipelines/attribution/claim";
import { isListed, isPhrase } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName, isTitle, type Mention, namesIn } from "@/lib/pipelines/attribution/rules/names";
import { Referents } from "@/lib/pipelines/attribution/rules/referents";
import { isLonePronoun, mentionIn } from "@/lib/pipelines/attribution/rules/subject";
import { spanOf, type Word } from "@/lib/pipelines/attribution/rules/words";
import type { Setting } from "@/lib/pipelines/attribution/setting";
import { mayBeOnePerson, nameKeys, speakersCalled } from "@/lib/pipelines/attribution/speakers";
import { itemAt } from "@/lib/text/item-at";
import { namesInWords } from "@/lib/text/names-in-words";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

/** Who has been named so far in a source, so that "Okafor" and "she" can be given a full name. */
export class Cast {
  /** By surname. */
  private readonly fullNames = new Map<string, Set<string>>();
  private readonly roles = new Map<string, string>();
  private readonly fullLabels = new Map<string, Set<string>>();
  private readonly referents = new Referents();

  constructor(
    private readonly text: string,
    private readonly setting: Setting,
  ) {}

  /** Call it for every sentence, in order, before asking who speaks in it. */
  meet(words: Word[]): void {
    if (words.every(({ quotation }) => quotation)) return;
    this.referents.nextSentence();
    for (const name of namesIn(words).filter(({ length }) => length > 1)) {
      const surname = itemAt(name, -1).key;
      this.fullNames.set(
        surname,
        (this.fullNames.get(surname) ?? new Set()).add(this.written(name)),
      );
    }
    const subject = mentionIn(words);
    // "She has run the museum since 2019" keeps her in mind.
    if (isListed(subject?.words[0], "personPronouns")) this.identify(subject, null);
    else if (subject && (this.isPerson(subject) || isGroup(subject))) {
      this.remember(subject, this.named(subject, null), false);
    }
  }

  identify(mention: Mention | null, evidence: Span | null): Attribution {
    if (!mention) return { ...NOBODY, evidence };
    if (isLonePronoun(mention.words))
      return { ...this.referents.meantBy(itemAt(mention.words, 0)), evidence };
    const attribution = this.named(mention, evidence);
    this.remember(mention, attribution, true);
    return attribution;
  }

  /** Transcripts give a name in full once, and then the surname alone. */
  labelled(name: string, role: string | null, evidence: Span): Attribution {
    const keys = nameKeys(name);
    const surname = itemAt(keys, -1);
    const fullLabels = this.fullLabels.get(surname) ?? new Set();
    if (keys.length > 1) this.fullLabels.set(surname, fullLabels.add(name));
    const [full, ...others] = keys.length === 1 ? fullLabels : [];
    const isClear = full !== undefined && others.length === 0;
    return this.lookUp(isClear ? full : name, role, evidence);
  }

  /** For a credit, and for any name once it is complete. */
  lookUp(name: string, role: string | null, evidence: Span | null): Attribution {
    const [listed, ...others] = speakersCalled(this.setting.speakers, name);
    if (role !== null && !this.roles.has(name)) this.roles.set(name, role);
    const written: Attribution = {
      speaker: name,
      speakerId: null,
      role: role ?? this.roles.get(name) ?? null,
      confidence: "explicit",
      evidence,
      doubt: null,
    };
    if (!listed) return written;
    const names = [listed, ...others].map((one) => one.name);
    if (others.length > 0) return eitherOf(written, names);
    return {
      ...written,
      speaker: listed.name,
      speakerId: listed.id,
      role: listed.role ?? written.role,
    };
  }

  private written(words: Word[]): string {
    return squeezeSpaces(this.text.slice(...spanOf(words))).replace(/['’]s$/, "");
  }

  /** One capitalised word may be any noun at the start of a sentence. */
  private isPerson({ words, role }: Mention): boolean {
    if (!isName(words)) return false;
    const isKnown =
      this.fullNames.has(itemAt(words, -1).key) ||
      speakersCalled(this.setting.speakers, this.written(words)).length > 0;
    return isKnown || role.length > 0;
  }

  private named({ words, role }: Mention, evidence: Span | null): Attribution {
    const { name: publication } = this.setting.publication;
    if (publication && isPhrase(words, "selfReferences")) {
      return this.lookUp(publication, null, evidence);
    }
    const name = this.written(words);
    const isDescription = isListed(role[0], "articles") && (role[0]?.start ?? 0) > spanOf(words)[0];
    const isRole = isDescription || role.some(isTitle) || (role.length > 1 && evidence !== null);
    const writtenRole = isRole ? this.written(role) : null;
    const known =
      isName(words) && words.length === 1 ? this.fullNames.get(itemAt(words, 0).key) : [];
    const shortestFirst = [...(known ?? [])].sort((a, b) => a.length - b.length);
    const people = shortestFirst.filter(
      (one, at) => !shortestFirst.slice(0, at).some((other) => mayBeOnePerson(one, other)),
    );
    if (people.length > 1) return eitherOf(this.lookUp(name, writtenRole, evidence), people);
    return this.lookUp(people[0] ?? name, writtenRole, evidence);
  }

  private remember(mention: Mention, attribution: Attribution, hasSpoken: boolean): void {
    const isPerson = isName(mention.words) || (!isGroup(mention) && mention.words.some(isTitle));
    this.referents.add({ attribution, isPerson, hasSpoken });
  }
}

function isGroup({ words }: Mention): boolean {
  return isListed(words.at(-1), "organisations", "groups");
}

function eitherOf(attribution: Attribution, names: string[]): Attribution {
  return doubted(attribution, `The name fits ${namesInWords(names)}.`);
}
