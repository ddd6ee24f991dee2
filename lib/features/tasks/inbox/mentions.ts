import { squeezeSpaces } from "@/lib/text/words";

/** An "@" after a letter or digit is part of an email address. */
const MENTION = /(?<![a-z\d])@/g;

function plain(words: string): string {
  const bare = words.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return squeezeSpaces(bare).toLowerCase();
}

function opensWith(text: string, name: string): boolean {
  return text.startsWith(name) && !/^[\p{L}\p{N}]/u.test(text.slice(name.length));
}

/** The ids of those whom a comment names after an "@": by their whole name, or else their first. */
export function namedIn(comment: string, people: { id: string; name: string }[]): string[] {
  const named = plain(comment)
    .split(MENTION)
    .slice(1)
    .flatMap((rest) => {
      const inFull = people.filter(({ name }) => opensWith(rest, plain(name)));
      if (inFull.length > 0) return inFull;
      return people.filter(({ name }) => opensWith(rest, plain(name).replace(/ .*/, "")));
    });
  return named.map(({ id }) => id);
}
