import { setImmediate as nextTurn } from "node:timers/promises";
import PQueue from "p-queue";
import { allFinished } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import { InputError } from "@/lib/text/input-error";
import { namesInWords } from "@/lib/text/names-in-words";
import type { Candidate } from "./candidate";
import { type LongForms, pairKey } from "./merge";
import { nameKey, shortFormsOf } from "./names";
import { placeCandidate } from "./outside/place-candidate";
import type { OutsideCandidate } from "./outside/read-candidates";
import { openPage, type Page, type PageInput } from "./page";
import { SIDES, type Spec } from "./spec";
import { decide } from "./steps/decide";
import { extract } from "./steps/extract";
import { convenePanel } from "./steps/panel";
import { resolveReferent } from "./steps/resolve-referent";
import { sidesNamed, sift, withoutRepeats } from "./steps/sift";

export interface RelationsRequest {
  spec: Spec;
  pages: readonly PageInput[];
  /** An outside extractor's, which take the place of step 2. */
  candidates?: readonly OutsideCandidate[];
  /** Cancels the steps that call no model. */
  signal?: AbortSignal;
}

export interface RelationsResult {
  /** By page, in the order of the request. */
  candidates: Candidate[];
  /** What was not read, for a person. */
  notices: string[];
}

/** A few at a time, giving way before each: thousands of candidates must not hold up a server. */
function inTurns<Item, Result>(
  items: readonly Item[],
  { concurrency = 1, signal }: { concurrency?: number; signal?: AbortSignal },
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const queue = new PQueue({ concurrency });
  const takeTurn = async (item: Item): Promise<Result> => {
    await nextTurn();
    signal?.throwIfAborted();
    return work(item);
  };
  return allFinished(items.map((item) => queue.add(() => takeTurn(item))));
}

/** Steps 4, 6 and 7, for a candidate that steps 3 and 5 have let through. */
async function judge(
  run: ModelRun | null,
  spec: Spec,
  page: Page,
  sifted: Candidate,
): Promise<Candidate> {
  const { quote } = sifted;
  if (sifted.reason !== null || quote === null) return sifted;
  if (run === null) {
    const message = "The quote is on the page. Whether it shows this is for a person to say.";
    return { ...sifted, reason: { code: "no-model", message } };
  }

  let candidate = sifted;
  const named = sidesNamed(spec, page, sifted, quote.span);
  const unnamed = SIDES.filter((side) => !named.includes(side)).map((side) => `“${sifted[side]}”`);
  if (unnamed.length > 0) {
    const message = `The quote does not name ${unnamed.join(" or ")}.`;
    if (!spec.resolveReferents) return { ...sifted, reason: { code: "one-sided", message } };
    candidate = await resolveReferent(run, spec, page, sifted, quote.span);
    if (candidate.reason !== null) return candidate;
  }
  const tallies = await convenePanel(run, spec, page, candidate, quote);
  return { ...candidate, tallies, ...decide(spec, tallies) };
}

async function propose(
  { spec, candidates, signal }: RelationsRequest,
  pages: Page[],
  run: ModelRun | null,
): Promise<RelationsResult> {
  if (candidates !== undefined) {
    const placed = await inTurns(candidates, { signal }, (each) =>
      placeCandidate(spec, pages, each),
    );
    return { candidates: placed, notices: [] };
  }
  if (run === null) {
    throw new InputError(
      "Finding relationships needs a language model. Set one up, or bring candidates from elsewhere.",
    );
  }
  const { proposals, notices } = await extract(run, spec, pages);
  const sifted = await inTurns(proposals, { signal }, ({ page, proposal }) =>
    sift(spec, page, proposal),
  );
  return { candidates: sifted, notices };
}

/** Initials that two different names share are left as they are. */
function longFormsIn(byPage: Map<Page, Candidate[]>): LongForms {
  const meanings = new Map<string, Set<string>>();
  for (const [page, candidates] of byPage) {
    for (const name of new Set(candidates.flatMap(({ subject, object }) => [subject, object]))) {
      for (const short of shortFormsOf(page, name).map(nameKey)) {
        meanings.set(short, (meanings.get(short) ?? new Set<string>()).add(nameKey(name)));
      }
    }
  }
  const certain = [...meanings].filter(([, names]) => names.size === 1);
  return new Map(certain.map(([short, names]) => [short, [...names].join("")]));
}

function blankPageNotices(pages: Page[]): string[] {
  const blank = pages.filter(({ document }) => document.text === "");
  if (blank.length === pages.length) {
    throw new InputError("None of the pages has any text to read. Add pages that have.");
  }
  const names = namesInWords(blank.map(({ id, title }) => `“${title ?? id}”`));
  return blank.length === 0 ? [] : [`There is no text to read in ${names}.`];
}

/** Throws a ModelError if the server fails or the budget runs out. The run's trail lets it resume. */
export async function findRelations(
  request: RelationsRequest,
  run: ModelRun | null,
): Promise<RelationsResult> {
  const { spec, signal } = request;
  const pages = request.pages.map(openPage);
  const blanks = blankPageNotices(pages);
  const { candidates, notices } = await propose(request, pages, run);

  const on = (id: string | null): Candidate[] => candidates.filter(({ pageId }) => pageId === id);
  const byPage = new Map(pages.map((page) => [page, withoutRepeats(spec, page, on(page.id))]));
  const work = [...byPage].flatMap(([page, own]) => own.map((candidate) => ({ page, candidate })));
  const progress = { step: "Judging candidates", done: 0, total: work.length };
  run?.report({ ...progress });
  const pace = { concurrency: run?.model.settings.concurrency, signal };
  const judged = await inTurns(work, pace, async ({ page, candidate }) => {
    const result = await judge(run, spec, page, candidate);
    progress.done += 1;
    run?.report({ ...progress });
    return result;
  });

  const longForms = longFormsIn(byPage);
  return {
    candidates: [...judged, ...on(null)].map((each) => ({
      ...each,
      key: pairKey(spec, each, longForms),
    })),
    notices: [...blanks, ...notices],
  };
}
