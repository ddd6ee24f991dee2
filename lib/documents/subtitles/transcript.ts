import { decodeString } from "micromark-util-decode-string";
import type { Cue } from "@/lib/documents/document";
import type { Line } from "@/lib/documents/lines";
import { ReadingBuilder } from "@/lib/documents/reading-builder";
import type { WrittenCue } from "@/lib/documents/subtitles/cues";

/** A ruby note, a tag, a time inside a cue, a player's positioning code, or an entity. */
const MARKUP =
  /<rt>[^<]*<\/rt>|<\/?(?:[cibusv]|font|lang|ruby|rt|br)(?:[\s./][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}|&#?\w{1,32};/gi;
const VOICE = /^<v(?:\.[^\s<>]*)?\s([^<>]+)>$/;
const NAME = String.raw`\p{Lu}[\p{L}\p{M}.'’-]{0,30}`;
const SPEAKER_LABEL = new RegExp(
  String.raw`^(?:- ?|>> ?)?(${NAME}(?:,? (?:${NAME}|\d{1,3})){0,3}|\p{Lo}{1,12})(?:: |：)`,
  "u",
);
const NEW_TURN = /^(?:[-–—] ?\p{Lu}|>>|&gt;&gt;)/u;
const ENDS_SENTENCE = /[.!?。！？؟]["'”’)\]]?$/;

/** A paragraph ends with its sentence after a pause of so many seconds, or at such a length. */
const LONG_PAUSE = 2;
const FULL_PARAGRAPH = 500;
/** Automatic captions have no full stops at all. */
const LONGEST_PARAGRAPH = 1500;

/** Joins cues into paragraphs, naming each speaker once a turn so that a quote can cross cues. */
export class Transcript {
  readonly builder = new ReadingBuilder();
  readonly cues: Cue[] = [];
  private speaker: string | null = null;
  private paragraphStart = 0;
  private lastWords = "";

  addCue({ start, end, lines }: WrittenCue): void {
    const from = this.builder.length;
    const length = from - this.paragraphStart;
    const isPause = start - (this.cues.at(-1)?.end ?? start) >= LONG_PAUSE;
    const mayEnd = ENDS_SENTENCE.test(this.lastWords) && (isPause || length > FULL_PARAGRAPH);
    if (mayEnd || length > LONGEST_PARAGRAPH) this.startParagraph();

    for (const line of lines) this.addLine(line);
    if (this.builder.length === from) return;
    const span: Cue["span"] = [from, this.builder.length];
    this.cues.push({ span, start, end, ...(this.speaker && { speaker: this.speaker }) });
  }

  private startParagraph(): void {
    this.builder.startBlock({ kind: "paragraph" });
    this.paragraphStart = this.builder.length;
  }

  /** False if that person was speaking already. */
  private turnTo(speaker: string | null): boolean {
    if (speaker !== null && speaker === this.speaker) return false;
    this.speaker = speaker;
    this.startParagraph();
    return true;
  }

  private addLine({ text, start }: Line): void {
    // The matcher reads a hyphen both ways only where a line ends after it.
    this.builder.append(/\p{L}-$/u.test(this.lastWords) ? "\n" : " ", start);
    const [label = "", name] = SPEAKER_LABEL.exec(text) ?? [];
    let done = name !== undefined && !this.turnTo(name) ? label.length : 0;
    if (name === undefined && NEW_TURN.test(text)) this.turnTo(null);

    for (const { 0: markup, index } of text.matchAll(MARKUP)) {
      this.addWords(text.slice(done, index), start + done);
      this.addMarkup(markup, start + index);
      done = index + markup.length;
    }
    this.addWords(text.slice(done).trimEnd(), start + done);
  }

  private addWords(words: string, fileOffset: number): void {
    this.builder.append(words, fileOffset);
    if (words.trim() !== "") this.lastWords = words.trimEnd().slice(-4);
  }

  private addMarkup(markup: string, fileOffset: number): void {
    const end = fileOffset + markup.length;
    if (markup.startsWith("&")) this.builder.appendSpelled(decodeString(markup), [fileOffset, end]);
    if (/^<br/i.test(markup)) this.builder.append(" ", fileOffset);
    const voice = VOICE.exec(markup)?.[1]?.trim();
    if (voice && this.turnTo(decodeString(voice))) {
      this.builder.appendSpelled(`${decodeString(voice)}: `, [fileOffset, end]);
    }
  }
}
