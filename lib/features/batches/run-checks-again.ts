import { z } from "zod";
import { requestRefresh } from "@/lib/features/projects/refresh";
import { projectUseCase } from "@/lib/features/projects/use-case";

/** For results that stayed out of date because the job that renews them gave up. */
export const runChecksAgain = projectUseCase({
  permission: "upload",
  input: z.object({}),
  run: (context) => context.write(requestRefresh),
});
