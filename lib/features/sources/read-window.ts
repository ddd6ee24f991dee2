import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { cutWindow } from "./cut-window";
import { openReading } from "./open-reading";

/** A window past the end is empty, because the pane asks before it knows the reading's length. */
export const readWindow = projectUseCase({
  permission: "read",
  input: z.object({ readingId: id, index: z.number().int().min(0) }),
  run: async (context, { readingId, index }) =>
    cutWindow(await openReading(context, readingId), index),
});
