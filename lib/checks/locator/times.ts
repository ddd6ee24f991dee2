import type { Range } from "@/lib/checks/locator/parse";
import type { Cue } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import type { Span } from "@/lib/text/span";

const CLOCK = String.raw`(?:(\d{1,3}):)?(\d{1,3}):([0-5]\d)(?:[.,]\d{1,3})?(?![\d:])`;
const unit = (names: string): string =>
  String.raw`(?:(\d+(?:\.\d+)?) ?(?:${names})(?![a-z])\.?,? ?(?:and )?)?`;
const WITH_UNITS = unit("hours?|hrs?|h") + unit("minutes?|mins?|m|'") + unit('seconds?|secs?|s|"');
/** "00:01:05.200", "1:05", "1m05s", "1 min 5 sec", or a video link's "t=65". */
const TIME = new RegExp(String.raw`(?<![\w:.])(?:${CLOCK}|(?=\d)${WITH_UNITS}|t=(\d+)\b)`, "g");
const ESTIMATED = /(?:\b(?:about|around|near|roughly|circa|ca?\.|approx[a-z]*\.?)|[~≈]) ?\d/;

/** The seconds that a folded locator names. Null if it names none, or only guesses. */
export function timesIn(locator: string): Range | null {
  if (ESTIMATED.test(locator)) return null;
  const times = [...locator.matchAll(TIME)]
    .filter(([written]) => written !== "")
    .map(([, ...parts]) => {
      const [hours = 0, minutes = 0, seconds = 0] = [0, 1, 2].map((at) =>
        Number(parts[at] ?? parts[at + 3] ?? 0),
      );
      return hours * 3600 + minutes * 60 + seconds + Number(parts[6] ?? 0);
    });
  const [first, last = first] = times;
  return first === undefined || last === undefined || last < first ? null : [first, last];
}

function cueIndexAt(cues: Cue[], offset: number): number {
  return Math.max(0, countWhile(cues.length, (index) => itemAt(cues, index).span[0] <= offset) - 1);
}

/** People read whole seconds off a player, and round either way. */
function isShownDuring({ start, end }: Cue, [first, last]: Range): boolean {
  return first <= Math.ceil(end) && last >= Math.floor(start);
}

/** Whether some of the span's words are on screen at that time. */
export function isSpokenDuring(cues: Cue[], [start, end]: Span, times: Range): boolean {
  const own = cues.slice(cueIndexAt(cues, start), cueIndexAt(cues, end - 1) + 1);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return false;
  return [{ ...first, end: last.end }, ...own].some((cue) => isShownDuring(cue, times));
}

export function spokenDuring(cues: Cue[], times: Range): Span[] {
  return cues.filter((cue) => isShownDuring(cue, times)).map(({ span }) => span);
}

/** The start of the cue that holds an offset, as "00:01:05". */
export function describeTime(cues: Cue[], offset: number): string {
  const seconds = cues[cueIndexAt(cues, offset)]?.start ?? 0;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
