import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { admitVersion, findVersion } from "./admission";

/** It names a version, so a page opened earlier cannot admit text that nobody has seen. */
export const admitSource = projectUseCase({
  permission: "admit",
  input: z.object({ versionId: id }),
  run: (context, { versionId }) =>
    context.write(async (write) => {
      await admitVersion(write, await findVersion(write.tx, context.projectId, versionId));
    }),
});
