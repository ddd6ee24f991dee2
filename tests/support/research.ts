import { usesLedgerly } from "@/lib/pipelines/relations/testing";
import { database } from "@/lib/platform/database/client";
import { runJobs, type Person } from "./project";
import { findTasks, newRequest } from "./tasks";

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

export const OUTSIDE_RELATIONS = {
  spec: usesLedgerly(),
  pages: { sources: "admitted" } as const,
  candidates: asFile("found.json", [{ organization: "Bench 1", quote: "bench 1 is free" }]),
};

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
  const relations = await finished(
    coordinator.startRelations({ ...OUTSIDE_RELATIONS, ...newRequest() }),
  );
  return {
    relations: { runId: relations.runId },
    relation: relations.tasks[0]!,
    quote: quote!,
    evidenceSet: { runId: set.runId, quotes: ["Q1"] },
    attribution: { runId: attribution.runId },
    statements: attribution.tasks,
  };
}
