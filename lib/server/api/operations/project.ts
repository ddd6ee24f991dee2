import { z } from "zod";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { WRITTEN_SECTIONS } from "@/lib/formats/distillate/distillate";
import { operation } from "../operation";
import { pageUrl } from "../shapes/common";
import { named } from "../shapes/named";

const HINTS: Partial<Record<(typeof WRITTEN_SECTIONS)[number], string>> = {
  Findings: '- What the source found: "its own words"',
};

function template(bankHeading: string): string {
  const sections = WRITTEN_SECTIONS.map((title) => `## ${title}\n\n${HINTS[title] ?? "…"}\n`);
  const frontMatter = '---\nsource_id: "SOURCE_ID"\ndate: "YYYY-MM-DD"\n---\n';
  const bank = `## ${bankHeading}\n\n- "The source’s own words" | LOCATOR\n`;
  return [frontMatter, ...sections, bank].join("\n");
}

const project = named(
  "Project",
  z.object({
    id: z.string(),
    name: z.string(),
    url: pageUrl,
    token: z.object({ name: z.string(), role: z.enum(["agent", "viewer"]) }),
    rules: z.object({
      max_words: z.int().describe("In a quote."),
      min_fragment_words: z.int().describe("In each part of a quote that `[...]` splits."),
      case_counts: z.boolean(),
      spot_checks: z.int().describe("In a batch."),
      recheck_percent: z.int(),
      agent_rechecks: z.boolean().describe("Whether rechecks are delegated to agents."),
    }),
    seed_claims: z
      .array(z.string())
      .describe(
        "A distillate says whether its source corroborates, extends, corrects or contradicts them.",
      ),
    distillate_template: z
      .string()
      .describe("Markdown with the front matter and the nine sections that a distillate needs."),
  }),
);

export const PROJECT = [
  operation({
    name: "get_project",
    method: "GET",
    path: "/project",
    permission: "read",
    effect: "none",
    summary: "Read the project",
    description:
      "The token’s project, with its rules, its seed claims and the form of a distillate.",
    input: z.strictObject({}),
    output: project,
    async run({ use, urlOf }) {
      const { id, name, rules, seedClaims, me } = await use(getProject, {});
      const role = me.roles.includes("agent") ? ("agent" as const) : ("viewer" as const);
      return {
        id,
        name,
        url: urlOf(pathsOf(id).queue),
        token: { name: me.name, role },
        rules: {
          max_words: rules.maxWords,
          min_fragment_words: rules.minFragmentWords,
          case_counts: rules.caseCounts,
          spot_checks: rules.spotChecks,
          recheck_percent: rules.recheckPercent,
          agent_rechecks: rules.agentRechecks,
        },
        seed_claims: seedClaims,
        distillate_template: template(rules.bankHeading),
      };
    },
  }),
];
