import { cellText } from "@/lib/formats/lists/table";
import type { SpeakerRecord } from "@/lib/formats/speakers/speaker-records";

/** "S1", "Speaker 2", "SPEAKER_00", "Q" and "IO" are labels, and what follows them is the name. */
const LABEL = /^(?:\p{L}+[ _-]?\d+|\d+|[A-Z]{1,3}|(?:speaker|spk)[ _-][A-Z])$/u;
const TITLE =
  /^(?:(?:known |list of )?speakers?(?: names?| list| map)?|names?|people|participants)$/i;
const DIVIDER = /\s*(?:[:=\t|;,]|\s[-–—]\s|\s?->\s?|→|\()\s*/;
const BULLET = /^(?:[-*•]|\d{1,3}[.)])\s+/;

export function isLabel(text: string): boolean {
  return LABEL.test(text.replace(/^speaker/i, "speaker"));
}

/** "Ines Okafor: curator", "Ines Okafor (curator)" or "S1 = Ines Okafor, curator". */
export function typedRecord(line: string, place: string): SpeakerRecord {
  const [first, rest] = splitOnce(line);
  if (rest === "" || !isLabel(first)) return { place, name: first, roles: [rest] };
  const [name, role] = splitOnce(rest);
  const isName = /^[\p{Lu}\p{Lo}]/u.test(name);
  return isName ? { place, id: first, name, roles: [role] } : { place, name: first, roles: [rest] };
}

function splitOnce(line: string): [string, string] {
  const divider = DIVIDER.exec(line);
  if (!divider) return [line, ""];
  const rest = line.slice(divider.index + divider[0].length);
  const unwrapped = (text: string): string => text.replace(/^["“]|["”]$/g, "");
  return [
    unwrapped(line.slice(0, divider.index)),
    unwrapped(divider[0].includes("(") ? rest.replace(")", "") : rest),
  ];
}

export function typedRecords(text: string): SpeakerRecord[] {
  return text.split(/\r\n?|\n/).flatMap((written, at) => {
    const line = cellText(written)
      .replace(BULLET, "")
      .replaceAll("**", "")
      .replace(/[,;\s]+$/, "");
    const isTitle = /^#|:$|^[-=`]*$/.test(line) || TITLE.test(line);
    return isTitle ? [] : [typedRecord(line, `line ${at + 1}`)];
  });
}
