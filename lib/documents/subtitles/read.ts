import { HIDING } from "@/lib/documents/hidden";
import type { FullReading } from "@/lib/documents/reading-builder";
import { parseCues, withoutRolledLines } from "@/lib/documents/subtitles/cues";
import { Transcript } from "@/lib/documents/subtitles/transcript";
import { decodeFile } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { trimSpan } from "@/lib/text/span";

const TITLE = /^WEBVTT[ \t]+(?:- )?(\S.*)$/;

export function readSubtitles(bytes: Uint8Array): FullReading {
  const { text: file, notices } = decodeFile(bytes);
  const { cues, others, badLines } = parseCues(file);
  if (cues.length === 0) {
    throw new InputError(
      'the file has no text with times, such as "00:01:05.000 --> 00:01:08.000". If it is a plain transcript, save it as .txt.',
    );
  }
  if (badLines.length > 0) {
    notices.push(
      `The times of ${plural(badLines.length, "cue")} cannot be read, first on line ${badLines[0]}. The words were kept, with the times of the cue before.`,
    );
  }

  const transcript = new Transcript();
  transcript.builder.hidden.add(HIDING.note, others.join("\n").replace(/^WEBVTT/, ""));
  for (const cue of withoutRolledLines(cues)) transcript.addCue(cue);
  const reading = transcript.builder.finish();
  const title = TITLE.exec(others[0] ?? "")?.[1]?.trim();
  return {
    ...reading,
    notices,
    cues: transcript.cues.map((cue) => ({ ...cue, span: trimSpan(reading.text, cue.span) })),
    metadata: title ? { title } : {},
  };
}
