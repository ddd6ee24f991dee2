// Everything that a worker can be asked to do. None of it opens the database.
import { chapterSentences } from "@/lib/checks/chapter/chapter-sentences";
import { isAboutChapter, surveyChapter } from "@/lib/checks/chapter/survey-chapter";
import { judgeDistillate } from "@/lib/checks/distillate/judge";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import { locateQuote } from "@/lib/checks/quote/locate-quote";
import { repairFromSpan } from "@/lib/checks/quote/repair";
import { identifyAndScreen, readAttachedAndScreen } from "@/lib/checks/screening/read-and-screen";
import { readChapter } from "@/lib/formats/chapter/read-chapter";
import { reviseMarkdown, reviseWord } from "@/lib/formats/chapter/revise";
import { identifyFile } from "@/lib/formats/intake/identify";
import { readVerdicts } from "@/lib/formats/review/read-verdicts";
import { readSpeakers } from "@/lib/formats/speakers/read-speakers";
import { readTiers } from "@/lib/formats/tiers/read-tiers";
import { attribute, checkAgainstRecord, restate } from "@/lib/pipelines/attribution/on-index";
import { readCandidates } from "@/lib/pipelines/relations/outside/read-candidates";
import { draftFromOutside } from "@/lib/pipelines/drafting/draft-distillate";
import { judgeEntailment, type WORK_ON_DOCUMENTS } from "./work-on-claims";

export const WORK = {
  identifyFile,
  identifyAndScreen,
  readAttachedAndScreen,
  readTiers,
  readSpeakers,
  readCandidates,
  readChapter,
  surveyChapter,
  isAboutChapter,
  chapterSentences,
  reviseMarkdown,
  reviseWord,
  readVerdicts,
  judgeDistillate,
  judgeEntailment,
};

/** Each takes a source's index first, which the worker builds once and keeps. */
export const WORK_ON_SOURCE = {
  checkQuote,
  judgeDistillate,
  locateQuote,
  repairFromSpan,
  attribute,
  restate,
  checkAgainstRecord,
  draftFromOutside,
};

export interface DocumentsOrder {
  name: keyof typeof WORK_ON_DOCUMENTS;
  parameters: unknown[];
  readingIds: string[];
  /** Stored Documents by reading, sent only once the worker has said that it lacks them. */
  readingJsons: Map<string, Uint8Array>;
}

export type Order =
  | DocumentsOrder
  | { name: keyof typeof WORK; parameters: unknown[] }
  | {
      name: keyof typeof WORK_ON_SOURCE;
      parameters: unknown[];
      readingId: string;
      /** The stored Document, sent only once the worker has said that it lacks it. */
      readingJson?: Uint8Array;
    };

/** An error's class does not survive the crossing between threads, so a refusal crosses as data. */
export type Reply = { output: unknown } | { inputError: string } | { lacksReadings: string[] };
