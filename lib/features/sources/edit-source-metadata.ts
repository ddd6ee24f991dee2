import { z } from "zod";
import type { SourceMetadata } from "@/lib/documents/document";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { asOneLine } from "@/lib/text/one-line";
import { squeezeSpaces } from "@/lib/text/words";
import { findVersion } from "./admission";
import { EDITABLE_FIELDS, editsOf, LONGEST_FIELD, metadataInFile, metadataOf } from "./metadata";

function field(name: string, longest: number): z.ZodType<string, string> {
  const tooLong = `Keep the ${name} under ${longest.toLocaleString("en")} characters.`;
  return z.string().max(longest, tooLong).overwrite(asOneLine).transform(squeezeSpaces);
}

/** Only the fields that the person changed, so that two people's edits do not overwrite each other. */
const changes = z.object({
  title: field("title", LONGEST_FIELD.title).optional(),
  author: field("author", LONGEST_FIELD.author).optional(),
  date: field("date", LONGEST_FIELD.date).optional(),
  url: field("address", LONGEST_FIELD.url).optional(),
  license: field("licence", LONGEST_FIELD.license).optional(),
});

/** `versionId` is the version on the page. A field set to what its file says follows the file again. */
export const editSourceMetadata = projectUseCase({
  permission: "describeSource",
  input: z.object({ versionId: id, changes }),
  run: (context, input) =>
    context.write(async ({ tx, projectId, record }) => {
      const version = await findVersion(tx, projectId, input.versionId);
      const { source } = version;
      const before = metadataOf(version, source);
      const changed = EDITABLE_FIELDS.flatMap((name) => {
        const [from, to] = [before[name] ?? "", input.changes[name]];
        return to === undefined || to === from ? [] : [{ name, from, to }];
      });
      if (changed.length === 0) return;

      const inFile = metadataInFile(version);
      const edits: SourceMetadata = editsOf(source);
      for (const { name, to } of changed)
        edits[name] = to === (inFile[name] ?? "") ? undefined : to;
      const editedMetadata = JSON.stringify(edits);

      const admitted = await tx.sourceVersion.findFirst({
        where: { admittedFor: { id: source.id } },
      });
      const { title = "" } = metadataOf(admitted ?? version, { editedMetadata });
      await tx.source.update({ where: { id: source.id }, data: { editedMetadata, title } });
      await record({
        type: "source.metadata-edited",
        subjectId: source.id,
        payload: { source: source.label, changed },
      });
    }),
});
