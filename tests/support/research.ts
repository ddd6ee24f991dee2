import { database } from "@/lib/platform/database/client";
import { runJobs, type Person } from "./project";
import type { ScriptedRequest, Turn } from "./scripted-model";
import { findTasks, newRequest } from "./tasks";

export const ARTICLE = [
  "# The workshop reopens",
  "“We mended 84 punctures this spring,” the foreman said.",
  "The treasurer said that the rent is paid until June.",
  "“Every spanner came back,” the treasurer added.",
  "## Outside",
  "The yard was swept. The gate is new.",
  "“Nobody expected a queue,” they said.",
].join("\n\n");

export function asFile(fileName: string, content: unknown) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return { fileName, base64: Buffer.from(text).toString("base64") };
}

export async function sourceIdOf(person: Person, label: string): Promise<string> {
  const where = { label, project: { actors: { some: { id: person.memberId } } } };
  return (await database().source.findFirstOrThrow({ where })).id;
}

/** Runs what was just started to its end, and opens the task of each finding. */
export async function finished(started: Promise<{ runId: string }>) {
  const { runId } = await started;
  await runJobs();
  return { runId, tasks: await findTasks({ runId }) };
}

/** An evidence set that is ready to attach, and an attribution with findings to spare. */
export async function busyResearch(coordinator: Person, claimId: string) {
  const lines = Array.from({ length: 7 }, (_, at) => `The foreman said that bench ${at} is free.`);
  await coordinator.upload({ "NEWS.md": lines.join("\n\n") });
  const sourceId = await sourceIdOf(coordinator, "NEWS");
  const attribution = await finished(coordinator.startAttribution({ sourceId, ...newRequest() }));

  const constraints = { minRelevance: 0.3 };
  const set = await finished(
    coordinator.startEvidenceSet({ claimId, constraints, ...newRequest() }),
  );
  const [quote, ...others] = set.tasks;
  await coordinator.decideFinding({ ...quote!, verdict: "accepted" });
  for (const task of others) await coordinator.decideFinding({ ...task, verdict: "dropped" });
  return {
    quote: quote!,
    evidenceSet: { runId: set.runId, quotes: ["Q1"] },
    attribution: { runId: attribution.runId },
    statements: attribution.tasks,
  };
}

interface Candidate {
  id: string;
  text: string;
}

/** A model that finds every candidate with this word to support the claim, and may misquote the last. */
export function weighing(word: string, invented?: string) {
  return ({ data }: ScriptedRequest): Turn => {
    const { candidates } = data as { candidates: Candidate[] };
    const chosen = candidates.filter(({ text }) => text.includes(word));
    if (invented !== undefined) chosen.push({ ...chosen.pop()!, text: invented });
    const quotes = chosen.map(({ id, text }, at) => ({
      id,
      quote_text: text,
      support_strength: "directly_supports",
      relevance_score: 0.95 - at / 20,
      backs_aspects: [1],
    }));
    return { json: { aspects: ["Chains wear sprockets"], quotes, links: [] } };
  };
}

export const CLAIM = "A worn chain ruins a bike's sprockets.";

export const CHAIN_SOURCES = {
  "SRC-1.md": "# Workshop\n\nA worn chain wears out the sprockets behind it.\n\nWe open at nine.\n",
  "SRC-2.md": "# Manual\n\n🚲 A stretched chain ruins the sprockets of a bike within a season.\n",
  "SRC-3.md": "# Survey\n\nMechanics blame a neglected chain for most ruined sprockets they see.\n",
};
