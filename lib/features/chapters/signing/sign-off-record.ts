import type { ChapterRules } from "@/lib/checks/chapter/rules";
import { layer1Gate, signOffGate, type ChapterRequirement } from "@/lib/checks/gates/chapter-gate";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Chapter } from "@/lib/platform/generated/client";
import { leftInDoubt, type DoubtedClaim } from "../layer-2/left-in-doubt";
import type { Coverage } from "./coverage";
import { SIGN_OFF_POINTS } from "./points";
import type { ChapterStanding, Signature } from "./stage";

const SIGN_OFF_FORMAT = 1;

export interface CitedSource {
  label: string;
  versionId: string;
  source: {
    version: number;
    sha256: string;
    readingSha256: string;
    attachedText?: { fileName: string; attachedBy: string };
  };
}

/** Exactly what an expert signed off, and under which rules. Its receipt keeps it. */
export interface SignOffRecord {
  format: typeof SIGN_OFF_FORMAT;
  kind: "chapter";
  chapter: { id: string; title: string };
  approvedBy: string;
  approvedAt: string;
  note: string;
  points: string[];
  layer1: Signature | null;
  leftInDoubt: DoubtedClaim[];
  rules: ChapterRules;
  requirements: ChapterRequirement[];
  covers: Coverage;
  sources: CitedSource[];
}

async function citedSources(
  { tx, projectId }: MemberWrite,
  { sources, addedSources }: Coverage,
): Promise<CitedSource[]> {
  const labels = Object.keys({ ...sources, ...addedSources });
  const versions = await tx.sourceVersion.findMany({
    where: { admittedFor: { projectId, label: { in: labels } } },
    include: { source: true, reading: true, actor: true },
    orderBy: { source: { key: "asc" } },
  });
  return versions.map(({ id, number, sha256, attachedAs, source, reading, actor }) => ({
    label: source.label,
    versionId: id,
    source: {
      version: number,
      sha256,
      readingSha256: reading.sha256,
      ...(attachedAs !== null && {
        attachedText: { fileName: attachedAs, attachedBy: actor.name },
      }),
    },
  }));
}

export async function signOffRecord(
  write: MemberWrite,
  { id, title }: Chapter,
  { facts, coverages, signatures }: ChapterStanding,
  note: string,
): Promise<SignOffRecord> {
  return {
    format: SIGN_OFF_FORMAT,
    kind: "chapter",
    chapter: { id, title },
    approvedBy: write.actor.name,
    approvedAt: new Date().toISOString(),
    note,
    points: Object.values(SIGN_OFF_POINTS),
    layer1: signatures.layer1,
    leftInDoubt: await leftInDoubt(write.tx, id),
    rules: await projectChapterRules(write.tx, write.projectId),
    requirements: [...layer1Gate(facts), ...signOffGate(facts)],
    covers: coverages.signOff,
    sources: await citedSources(write, coverages.signOff),
  };
}
