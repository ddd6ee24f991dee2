import { cellText } from "@/lib/formats/lists/table";
import { type SpeakerRecord, speakerRecords } from "@/lib/formats/speakers/speaker-records";
import { InputError } from "@/lib/text/input-error";

export interface Speaker {
  /** Its name, unless the list gives an id. A transcript's label may be either. */
  id: string;
  name: string;
  role: string | null;
  aliases: string[];
}

const LONGEST_NAME = 120;

function toSpeaker({ place, ...fields }: SpeakerRecord): Speaker {
  const name = cellText(fields.name);
  if (!/[\p{L}\p{N}]/u.test(name)) {
    throw new InputError(`The speaker at ${place} has no name. Give one.`);
  }
  if (name.length > LONGEST_NAME) {
    throw new InputError(
      `The text at ${place} is too long for a name. Check that this file lists the speakers.`,
    );
  }
  const aliases: unknown[] = Array.isArray(fields.aliases)
    ? fields.aliases
    : cellText(fields.aliases).split(/[;,|]/);
  return {
    id: cellText(fields.id) || name,
    name,
    role:
      fields.roles
        .map(cellText)
        .filter((role) => role !== "")
        .join(", ") || null,
    aliases: aliases.map(cellText).filter((alias) => alias !== ""),
  };
}

/** Reads JSON, a table, a workbook or typed lines, by content. */
export async function readSpeakers(fileName: string, bytes: Uint8Array): Promise<Speaker[]> {
  const records = await speakerRecords(fileName, bytes);
  if (records.length === 0) {
    throw new InputError(
      'No speakers were found. Give a table with the headings "name" and "role", JSON, or lines such as "Ines Okafor: curator".',
    );
  }
  const byId = new Map<string, { speaker: Speaker; place: string }>();
  for (const record of records) {
    const speaker = toSpeaker(record);
    const earlier = byId.get(speaker.id.toLowerCase());
    if (
      earlier &&
      (earlier.speaker.name !== speaker.name || earlier.speaker.role !== speaker.role)
    ) {
      throw new InputError(
        `"${speaker.id}" is listed differently at ${earlier.place} and ${record.place}. Keep one, or give each an id of its own.`,
      );
    }
    if (earlier) earlier.speaker.aliases.push(...speaker.aliases);
    else byId.set(speaker.id.toLowerCase(), { speaker, place: record.place });
  }
  return [...byId.values()].map(({ speaker }) => speaker);
}
