import type { Speaker } from "@/lib/formats/speakers/read-speakers";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { tokenize } from "@/lib/text/tokens";

/** The words that tell one name from another: no case, no "Dr", no leading "the". */
export function nameKeys(name: string): string[] {
  const keys = tokenize(name.replaceAll("_", " "))
    .filter((token, index) => !isListed(token, "honorifics") && (index > 0 || token.key !== "the"))
    .map(({ key }) => key.replace(/^0+(?=\d)/, ""));
  return keys.length > 0 ? keys : [name.toLowerCase()];
}

function isSame(first: string[], second: string[]): boolean {
  return first.length === second.length && first.every((key, index) => key === second[index]);
}

/** "Okafor", "Ines" and "Mayor Okafor" may all be "Ines Okafor". "Ben Okafor" is not. */
function isShortFor(written: string[], full: string[]): boolean {
  const name = written.slice(written.findLastIndex((key) => isListed({ key }, "titles")) + 1);
  if (name.length === 0 || full.some((key) => isListed({ key }, "prepositions"))) return false;
  if (name.length === 1) {
    const isPerson = !full.some((key) => isListed({ key }, "organisations"));
    return isPerson && !/^\d+$/.test(name.join("")) && [full[0], full.at(-1)].includes(name[0]);
  }
  return name.at(-1) === full.at(-1) && name.every((key) => full.includes(key));
}

/** Everyone whom the words could mean. An id, an alias or a whole name outranks part of a name. */
export function speakersCalled(speakers: readonly Speaker[], written: string): Speaker[] {
  const keys = nameKeys(written);
  const exact = speakers.filter(({ id, name, aliases }) =>
    [id, name, ...aliases].some((known) => isSame(nameKeys(known), keys)),
  );
  return exact.length > 0 ? exact : speakers.filter(({ name }) => isShortFor(keys, nameKeys(name)));
}

export function mayBeOnePerson(first: string, second: string): boolean {
  const [a, b] = [nameKeys(first), nameKeys(second)];
  return isSame(a, b) || isShortFor(a, b) || isShortFor(b, a);
}
