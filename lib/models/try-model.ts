import { z } from "zod";
import { ask } from "./ask";
import type { Model } from "./model";
import { isModelError } from "./model-error";
import { ModelRun, type RunOptions } from "./run";
import { describeDestination } from "./settings";

const WORD = "lantern";

/** Tells an administrator whether the settings work. It sends no text of any project. */
export async function tryModel(
  model: Model,
  options: RunOptions = {},
): Promise<{ works: boolean; message: string }> {
  try {
    const answer = await ask(new ModelRun(model, options), {
      prompt: {
        name: "connection-test",
        version: 1,
        instructions: "Reply with the word that the data holds, unchanged.",
        data: { word: WORD },
      },
      schema: z.object({ word: z.string() }),
      check: ({ word }) => (word === WORD ? [] : [`"word" must be "${WORD}".`]),
      attempts: 2,
    });
    if (answer.ok) {
      return { works: true, message: `It works: ${describeDestination(model.settings)}.` };
    }
    const problems = answer.problems.join(" ");
    return { works: false, message: `The model could not repeat one word as JSON. ${problems}` };
  } catch (error) {
    if (!isModelError(error)) throw error;
    return { works: false, message: error.message };
  }
}
