import { type Answer, ask, type Question } from "./ask";
import type { ModelRun } from "./run";

export interface Work<Item, T> {
  /** Shown with the progress. */
  step: string;
  /** One question is asked about each. */
  groups: Item[][];
  questionFor: (items: Item[]) => Question<T>;
}

export interface Part<Item, T> {
  items: Item[];
  answer: Answer<T>;
}

/** Waits for all before it throws, so that no call reaches the trail after its run has ended. */
export async function allFinished<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

function needsLess(answer: Answer<unknown>): boolean {
  // If an earlier reply fitted, the material is not too much, and halving would throw that reply away.
  if (answer.ok || answer.lastValue !== null) return false;
  return answer.reason === "too-long" || answer.reason === "cut-off";
}

/**
 * Asks about each group, side by side. One that is too much for the model's context, or for its reply,
 * is halved until it is not, or is a single item. The parts come back in the items' order.
 */
export async function askInParts<Item, T>(
  run: ModelRun,
  { step, groups, questionFor }: Work<Item, T>,
): Promise<Part<Item, T>[]> {
  const total = groups.flat().length;
  let done = 0;

  async function askAbout(items: Item[]): Promise<Part<Item, T>[]> {
    const answer = await ask(run, questionFor(items));
    if (needsLess(answer) && items.length > 1) {
      const middle = Math.ceil(items.length / 2);
      const halves = [items.slice(0, middle), items.slice(middle)];
      return (await allFinished(halves.map(askAbout))).flat();
    }
    done += items.length;
    run.report({ step, done, total });
    return [{ items, answer }];
  }

  run.report({ step, done, total });
  return (await allFinished(groups.map(askAbout))).flat();
}
