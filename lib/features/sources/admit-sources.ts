import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { Refusal } from "@/lib/platform/refusal";
import { admitVersion, findVersion } from "./admission";
import { standingOfVersion } from "./standing";

/** Admits candidates in bulk, all or none. Bringing back a withdrawn version is done one by one. */
export const admitSources = projectUseCase({
  permission: "admit",
  input: z.object({ versionIds: z.array(id).min(1, "Choose a source to admit.").max(PAGE_SIZE) }),
  run: (context, { versionIds }) =>
    context.write(async (write) => {
      for (const versionId of versionIds) {
        const version = await findVersion(write.tx, context.projectId, versionId);
        const standing = standingOfVersion(version, version.source.admittedVersionId);
        if (standing === "withdrawn" || standing === "replaced") {
          throw new Refusal(
            "conflict",
            `Version ${version.number} of ${version.source.label} has been ${standing}, so nothing was admitted. Reload the page.`,
          );
        }
        await admitVersion(write, version);
      }
    }),
});
