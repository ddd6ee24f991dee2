import { z } from "zod";
import type { Rules } from "@/lib/checks/rules";
import { Refusal } from "@/lib/platform/refusal";
import { canonicalJson } from "@/lib/text/hash";
import { projectName } from "./create-project";
import { parseRules } from "./project-rules";
import { requestRefresh } from "./refresh";
import { RULE_RANGES, type NumberRule } from "./rule-ranges";
import { projectUseCase } from "./use-case";

function numberRule(rule: NumberRule): z.ZodNumber {
  const { label, min, max } = RULE_RANGES[rule];
  const message = `“${label}” takes a whole number from ${min} to ${max}.`;
  return z.number(message).int(message).min(min, message).max(max, message);
}

const ruleChanges = z
  .object({
    maxWords: numberRule("maxWords"),
    minFragmentWords: numberRule("minFragmentWords"),
    caseCounts: z.boolean(),
    bankHeading: z
      .string()
      .trim()
      .max(100, "Use a heading of at most 100 characters.")
      .regex(/[\p{L}\p{N}]/u, "Give the words that head the quote bank."),
    spotChecks: numberRule("spotChecks"),
    recheckPercent: numberRule("recheckPercent"),
    agentRechecks: z.boolean(),
    modelRechecks: z.boolean(),
  })
  .partial();

const seedClaimList = z
  .array(z.string().trim().max(1000, "Keep each seed claim under 1,000 characters."))
  .transform((claims) => [...new Set(claims.filter((claim) => claim !== ""))])
  .refine((claims) => claims.length <= 100, "A project has at most 100 seed claims.");

function withChanges(rules: Rules, changes: Partial<Rules> = {}): Rules {
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  return { ...rules, ...Object.fromEntries(given) };
}

/** Changes only what it is given, so two coordinators who edit different rules both keep theirs. */
export const updateProject = projectUseCase({
  permission: "setRules",
  input: z.object({
    name: projectName.optional(),
    rules: ruleChanges.optional(),
    seedClaims: seedClaimList.optional(),
    isHighRisk: z.boolean().optional(),
  }),
  run: (context, { name, rules: changes, seedClaims, isHighRisk }): Promise<void> =>
    context.write(async (write) => {
      const where = { id: write.projectId };
      const project = await write.tx.project.findUniqueOrThrow({ where });

      if (name !== undefined && name !== project.name) {
        await write.tx.project.update({ where, data: { name } });
        await write.record({ type: "project.renamed", payload: { from: project.name, to: name } });
      }

      if (isHighRisk !== undefined && isHighRisk !== project.isHighRisk) {
        await write.tx.project.update({ where, data: { isHighRisk } });
        await write.record({ type: "project.risk-changed", payload: { isHighRisk } });
      }

      const from = parseRules(project.rules);
      const to = withChanges(from, changes);
      if (canonicalJson(from) !== canonicalJson(to)) {
        if (to.minFragmentWords > to.maxWords) {
          throw new Refusal("invalid", "A fragment cannot need more words than a quote may have.");
        }
        await write.tx.project.update({ where, data: { rules: JSON.stringify(to) } });
        await write.record({ type: "project.rules-changed", payload: { from, to } });
        await requestRefresh(write);
      }

      if (seedClaims !== undefined && JSON.stringify(seedClaims) !== project.seedClaims) {
        await write.tx.project.update({ where, data: { seedClaims: JSON.stringify(seedClaims) } });
        await write.record({ type: "project.seed-claims-changed", payload: { seedClaims } });
        await requestRefresh(write);
      }
    }),
});
