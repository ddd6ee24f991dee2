import { z } from "zod";
import { readDate } from "@/lib/documents/dates";
import { paneSource } from "@/lib/features/chapters/evidence";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { readSmallFile, smallFile } from "@/lib/features/runs/read-small-file";
import { startRun } from "@/lib/features/runs/start-run";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { metadataOf } from "@/lib/features/sources/metadata";
import { requestId } from "@/lib/features/tasks/decide";
import type { Speaker } from "@/lib/formats/speakers/read-speakers";
import type { Publication } from "@/lib/pipelines/attribution/setting";
import { readProposals, type Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import { found, Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { methodInput, modelNeededBy, outsideOutput } from "../method";
import type { AttributionRun } from "./attribution-finding";

export interface AttributionInput extends Pick<AttributionRun, "source" | "record" | "setting"> {
  proposals: Proposal[] | null;
}

const line = z.string().trim().max(300).default("");

const attributionRequest = methodInput.extend({
  sourceId: id,
  recordId: id.optional(),
  /** Typed as lines, or a file. */
  speakers: z.union([z.string().max(20_000), smallFile]).default(""),
  publication: z.object({ name: line, date: line, type: line }).prefault({}),
  isHighRisk: z.boolean().default(false),
  requestId,
});

type Request = z.output<typeof attributionRequest>;

async function speakersIn(given: Request["speakers"]): Promise<Speaker[]> {
  if (typeof given === "string" && given.trim() === "") return [];
  const file =
    typeof given === "string"
      ? { fileName: "Speakers", base64: Buffer.from(given).toString("base64") }
      : given;
  return readSmallFile(file, (bytes) => {
    return runInWorker(FOR_REVIEWER, "readSpeakers", file.fileName, bytes);
  });
}

function publicationOf(given: Request["publication"], sourceDate?: string): Publication {
  const { date = sourceDate, doubt } = given.date === "" ? {} : readDate(given.date);
  if (doubt) throw new Refusal("invalid", doubt);
  return { name: given.name || undefined, type: given.type || undefined, date };
}

export const startAttribution = projectUseCase({
  permission: "startRun",
  input: attributionRequest,
  async run(context, given): Promise<{ runId: string }> {
    const { db, projectId } = context;
    const admitted = await admittedSources(db, projectId);
    const admittedAs = (sourceId: string): AttributionRun["source"] => {
      const source = admitted.find((each) => each.id === sourceId);
      return paneSource(found(source, "admitted source with text"));
    };
    const source = admittedAs(given.sourceId);
    if (given.recordId === given.sourceId) {
      throw new Refusal("invalid", "Choose another source as the record, or none.");
    }
    const { project, admittedVersion, ...edits } = await db.source.findUniqueOrThrow({
      where: { id: source.sourceId },
      include: { project: true, admittedVersion: true },
    });
    const { date } = metadataOf(found(admittedVersion, "admitted source"), edits);

    const input: AttributionInput = {
      source,
      record: given.recordId ? admittedAs(given.recordId) : null,
      proposals: await outsideOutput(given, readProposals),
      setting: {
        speakers: await speakersIn(given.speakers),
        publication: publicationOf(given.publication, date),
        risk: project.isHighRisk || given.isHighRisk ? "high" : "normal",
      },
    };
    return context.write((write) =>
      startRun(write, {
        kind: "attribution",
        title: `Who said what in ${source.title || source.label}`,
        input,
        model: modelNeededBy(given),
        subjectId: source.sourceId,
        requestId: given.requestId,
      }),
    );
  },
});
