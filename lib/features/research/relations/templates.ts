import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { Spec } from "@/lib/pipelines/relations/spec";
import { TEMPLATES } from "@/lib/pipelines/relations/templates";
import type { Transaction } from "@/lib/platform/database/client";
import { Refusal } from "@/lib/platform/refusal";
import { capitalised } from "@/lib/text/capitalised";
import { asOneLine } from "@/lib/text/one-line";
import { squeezeSpaces } from "@/lib/text/words";
import { specInput } from "./spec-input";

export interface Template {
  name: string;
  spec: Spec;
  /** "edited" is the project's own version of one that Quotegate ships. */
  origin: "shipped" | "edited" | "own";
}

/** An agent may start a run, but not change the questions that people start from. */
const PERMISSION = "reviewFinding";

const MOST_TEMPLATES = 50;

const templateName = z
  .string()
  .overwrite(asOneLine)
  .transform(squeezeSpaces)
  .pipe(
    z.string().min(1, "Give the template a name.").max(80, "Keep the name within 80 characters."),
  );

const keyOf = (name: string): string => name.normalize("NFC").toLowerCase();

export async function templatesOf(db: Transaction, projectId: string): Promise<Template[]> {
  const byKey = new Map<string, Template>();
  for (const spec of TEMPLATES) {
    byKey.set(keyOf(spec.relation), { name: capitalised(spec.relation), spec, origin: "shipped" });
  }
  const saved = await db.relationTemplate.findMany({
    where: { projectId },
    orderBy: { key: "asc" },
  });
  for (const { key, name, spec } of saved) {
    byKey.set(key, {
      name,
      spec: JSON.parse(spec) as Spec,
      origin: byKey.has(key) ? "edited" : "own",
    });
  }
  return [...byKey.values()];
}

/** It replaces the template of that name. The log keeps each version, and a run keeps its own. */
export const saveRelationTemplate = projectUseCase({
  permission: PERMISSION,
  input: z.object({ name: templateName, spec: specInput }),
  run: (context, { name, spec }): Promise<Template[]> =>
    context.write(async (write) => {
      const { tx, projectId } = write;
      const key = keyOf(name);
      const others = await tx.relationTemplate.count({ where: { projectId, NOT: { key } } });
      if (others >= MOST_TEMPLATES) {
        throw new Refusal(
          "conflict",
          `A project keeps ${MOST_TEMPLATES} templates. Remove one first.`,
        );
      }
      const fields = { name, spec: JSON.stringify(spec) };
      await tx.relationTemplate.upsert({
        where: { projectId_key: { projectId, key } },
        create: { projectId, key, ...fields },
        update: fields,
      });
      await write.record({ type: "template.saved", payload: fields });
      return templatesOf(tx, projectId);
    }),
});

/** One that Quotegate ships goes back to how it came. */
export const removeRelationTemplate = projectUseCase({
  permission: PERMISSION,
  input: z.object({ name: templateName }),
  run: (context, { name }): Promise<Template[]> =>
    context.write(async (write) => {
      const { tx, projectId } = write;
      const { count } = await tx.relationTemplate.deleteMany({
        where: { projectId, key: keyOf(name) },
      });
      if (count > 0) await write.record({ type: "template.removed", payload: { name } });
      return templatesOf(tx, projectId);
    }),
});
