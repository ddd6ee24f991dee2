// Who does a run's thinking: the server's model, words and rules alone, or a model that ran elsewhere.
import { z } from "zod";
import { readSmallFile, smallFile } from "@/lib/features/runs/read-small-file";
import type { NewRun } from "@/lib/features/runs/start-run";
import { decodeText } from "@/lib/text/decode";

export const methodInput = z.object({
  /** Off, no text is sent even if a model is set up. */
  usesModel: z.boolean().default(true),
  /** What a model wrote elsewhere. It is verified, and no model is called. */
  output: smallFile.optional(),
});

export type Method = z.output<typeof methodInput>;

export function modelNeededBy({ usesModel, output }: Method): NewRun["model"] {
  return usesModel && !output ? "if-any" : "none";
}

/** Read before the run starts, so that a fault in it is met while the form is still open. */
export async function outsideOutput<Output>(
  { output }: Method,
  read: (text: string) => Output,
): Promise<Output | null> {
  return output ? readSmallFile(output, (bytes) => read(decodeText(bytes))) : null;
}
