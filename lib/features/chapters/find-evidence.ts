import { z } from "zod";
import { describeLocation } from "@/lib/checks/locator/describe";
import { searchPassages } from "@/lib/checks/support/search";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { loadDocument } from "@/lib/features/sources/readings";
import type { Span } from "@/lib/text/span";

const PASSAGES = 5;

type AdmittedSource = Awaited<ReturnType<typeof admittedSources>>[number];

export interface Passage {
  source: { sourceId: string; readingId: string; label: string; title: string };
  span: Span;
  text: string;
  location: string;
}

export function paneSource({ id, readingId, label, title }: AdmittedSource): Passage["source"] {
  return { sourceId: id, readingId, label, title };
}

/** The sentences that share the most telling words with `query`. It is no judgement of support. */
export async function findEvidence(query: string, sources: AdmittedSource[]): Promise<Passage[]> {
  const documents = [];
  for (const { readingId } of sources) documents.push(await loadDocument(readingId));

  const passages: Passage[] = [];
  for (const { documentIndex, span } of searchPassages(query, documents, PASSAGES)) {
    const [source, document] = [sources[documentIndex], documents[documentIndex]];
    if (!source || !document) continue;
    const location = describeLocation(document, span[0]);
    passages.push({
      source: paneSource(source),
      span,
      text: document.text.slice(...span),
      location,
    });
  }
  return passages;
}

export const searchAdmittedSources = projectUseCase({
  permission: "read",
  input: z.object({ query: z.string().trim().min(1, "Type what to look for.").max(2000) }),
  async run({ db, projectId }, { query }) {
    return findEvidence(query, await admittedSources(db, projectId));
  },
});
