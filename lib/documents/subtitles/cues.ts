import { type Line, linesOf } from "@/lib/documents/lines";

/** A cue as its file has it. Times are in seconds. */
export interface WrittenCue {
  start: number;
  end: number;
  lines: Line[];
}

export interface CueFile {
  cues: WrittenCue[];
  /** Comments, styles and whatever else stands outside the cues. */
  others: string[];
  /** The lines, from 1, that have an arrow but no times that can be read. */
  badLines: number[];
}

const TIME = String.raw`(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[.,](\d{1,3}))?`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*(?:-{1,2}|[–—])\s?>\s*${TIME}(?![\d:])`);
const NO_CUE = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;

function secondsOf([hours = "0", minutes, seconds, fraction = "0"]: (
  string | undefined
)[]): number {
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(`${seconds}.${fraction}`);
}

/** Reads WebVTT and SRT alike, since files of each are often saved under the other's name. */
export function parseCues(file: string): CueFile {
  const result: CueFile = { cues: [], others: [], badLines: [] };
  const isWebVtt = /^\s*WEBVTT/.test(file);
  const lines = [...linesOf(file)];
  const isBlank = (at: number): boolean => (lines[at]?.text.trim() ?? "") === "";
  let cue: WrittenCue | null = null;

  for (const [at, line] of lines.entries()) {
    if (isBlank(at)) continue;
    const timing = TIMING.exec(line.text);
    const opensBlock = isBlank(at - 1);
    if (timing) {
      cue = { start: secondsOf(timing.slice(1, 5)), end: secondsOf(timing.slice(5)), lines: [] };
      result.cues.push(cue);
    } else if (/^\s*\d.{0,20}-->/.test(line.text)) {
      result.badLines.push(at + 1);
    } else if (isWebVtt && opensBlock && NO_CUE.test(line.text)) {
      cue = null;
      result.others.push(line.text);
    } else {
      // The line before the times names the cue. Some editors leave no blank line above a number.
      const mayBeName =
        /^\s*\d+\s*$/.test(line.text) || (isWebVtt && opensBlock && cue?.lines.length !== 0);
      const following = lines[isBlank(at + 1) && !isWebVtt ? at + 2 : at + 1]?.text ?? "";
      if (mayBeName && (TIMING.test(following) || following.includes("-->"))) continue;
      if (cue) cue.lines.push(line);
      else result.others.push(line.text);
    }
  }
  return result;
}

/** Live captions roll upwards, so each cue opens with the line that the one before ended with. */
export function withoutRolledLines(cues: WrittenCue[]): WrittenCue[] {
  const wordsOf = (line?: Line): string | undefined => line?.text.replace(/<[^<>]*>/g, "").trim();
  const worded = cues.filter(({ lines }) => lines.length > 0);
  const repeats = worded.map(
    ({ lines }, at) => wordsOf(lines[0]) === wordsOf(worded[at - 1]?.lines.at(-1)),
  );
  const isRolling =
    repeats.filter(Boolean).length > worded.length / 2 &&
    worded.some(({ lines }) => lines.length > 1);
  if (!isRolling) return worded;
  return worded.map((cue, at) => (repeats[at] ? { ...cue, lines: cue.lines.slice(1) } : cue));
}
