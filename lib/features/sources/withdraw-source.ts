import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { Refusal } from "@/lib/platform/refusal";
import { findVersion, withdrawVersion } from "./admission";
import { standingOfVersion } from "./standing";

/** `whenEmpty` asks for it. */
export function reasonAboutSource(whenEmpty: string): z.ZodString {
  return z.string().trim().min(1, whenEmpty).max(2000, "Keep the reason under 2,000 characters.");
}

export const withdrawSource = projectUseCase({
  permission: "admit",
  input: z.object({ versionId: id, reason: reasonAboutSource("Say why it is withdrawn.") }),
  run: (context, input) =>
    context.write(async (write) => {
      const version = await findVersion(write.tx, context.projectId, input.versionId);
      if (standingOfVersion(version, version.source.admittedVersionId) === "replaced") {
        throw new Refusal(
          "conflict",
          `Another version of ${version.source.label} has been admitted since. Reload the page.`,
        );
      }
      await withdrawVersion(write, version, input.reason);
    }),
});
