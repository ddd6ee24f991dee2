import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import {
  outsideFile,
  toOutsideOutput,
  type OutsideOutput,
} from "@/lib/features/runs/outside-output";
import { startRun } from "@/lib/features/runs/start-run";
import { requestId } from "@/lib/features/tasks/decide";
import { readOutsideScan } from "@/lib/pipelines/classification/scan/outside";
import { Refusal } from "@/lib/platform/refusal";
import { findChapter } from "../chapter";

export interface ScanInput {
  chapterId: string;
  outside: OutsideOutput | null;
}

export const startScan = projectUseCase({
  permission: "startRun",
  input: z.object({ chapterId: id, output: outsideFile.optional(), requestId }),
  async run(context, { chapterId, output, requestId }) {
    const input: ScanInput = { chapterId, outside: await toOutsideOutput(output, readOutsideScan) };
    return context.write(async (write) => {
      const { title, readingId } = await findChapter(write.tx, write.projectId, chapterId);
      if (readingId === null) {
        throw new Refusal("conflict", "This is only a list of claims. Upload its chapter first.");
      }
      return startRun(write, {
        kind: "scan",
        title: `Claims in “${title}”`,
        input,
        model: input.outside ? "none" : "required",
        subjectId: chapterId,
        requestId,
      });
    });
  },
});
