import { existsSync } from "node:fs";
import { aboutFile, appendText, readBytes } from "@/lib/cli/files";
import { printNotes } from "@/lib/cli/output";
import { findJson } from "@/lib/models/read-reply";
import { Model } from "@/lib/models/model";
import { ModelRun } from "@/lib/models/run";
import { describeDestination, settingsFromEnvironment } from "@/lib/models/settings";
import { type ModelCall, modelCallSchema } from "@/lib/models/trail";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

/** A run that was killed may have left half a line, which only means one call made again. */
function callsIn(text: string): ModelCall[] {
  const calls = text.split("\n").flatMap((line) => {
    const found = findJson(line);
    const call = "json" in found ? modelCallSchema.safeParse(found.json).data : undefined;
    return call ?? [];
  });
  if (calls.length === 0 && text.trim() !== "" && !text.startsWith('{"fingerprint"')) {
    throw new InputError("This is not a trail of calls to a model. Name a new file for the trail.");
  }
  return calls;
}

/** Also shows that the file can be written, before any call is paid for. */
async function openTrail(path: string): Promise<ModelCall[]> {
  const bytes = existsSync(path) ? readBytes(path) : new Uint8Array();
  const text = await aboutFile(path, () => decodeText(bytes));
  const calls = await aboutFile(path, () => callsIn(text));
  appendText(path, text === "" || text.endsWith("\n") ? "" : "\n");
  return calls;
}

/**
 * A run with the environment's model, or null if there is none. Its calls are added to the file at
 * `trailPath`, one a line, and those already there are not made again.
 */
export async function startModelRun(trailPath: string | undefined): Promise<ModelRun | null> {
  const settings = settingsFromEnvironment();
  if (settings === null) return null;
  const earlierCalls = trailPath === undefined ? [] : await openTrail(trailPath);

  printNotes([`note: Text is sent to ${describeDestination(settings)}.`]);
  return new ModelRun(new Model(settings), {
    earlierCalls,
    onCall: (call) => {
      if (trailPath !== undefined) appendText(trailPath, `${JSON.stringify(call)}\n`);
      if (call.reply === null) printNotes(call.problems.map((problem) => `note: ${problem}`));
    },
    onProgress: ({ step, done, total }) => printNotes([`progress: ${step}, ${done} of ${total}`]),
  });
}
