// What a model wrote elsewhere, which a run takes in place of asking ours.
import { z } from "zod";
import type { ModelRun } from "@/lib/models/run";
import { found } from "@/lib/platform/refusal";
import { decodeText } from "@/lib/text/decode";
import { squeezeSpaces } from "@/lib/text/words";
import type { ActiveRun } from "./active-run";
import { readSmallFile, smallFile } from "./read-small-file";

export const outsideFile = smallFile.extend({
  model: z
    .string()
    .transform(squeezeSpaces)
    .pipe(z.string().min(1, "Name the model that wrote it.").max(100, "Give a shorter name.")),
});

export interface OutsideOutput {
  /** As the record names it. We have only its uploader's word for which model it was. */
  model: string;
  text: string;
}

/** `read` throws for what it cannot read, so that a wrong file is refused before a run starts. */
export async function toOutsideOutput(
  file: z.output<typeof outsideFile> | undefined,
  read: (text: string) => unknown,
): Promise<OutsideOutput | null> {
  if (!file) return null;
  return readSmallFile(file, (bytes) => {
    const text = decodeText(bytes);
    read(text);
    return { model: `${file.model} (run elsewhere)`, text };
  });
}

/** For a run that was started with `model: "required"`. */
export function modelOf(run: ActiveRun): ModelRun {
  return found(run.model, "model");
}

export function nameOfModel(run: ActiveRun, outside: OutsideOutput | null): string {
  return outside?.model ?? modelOf(run).model.settings.model;
}
