import { readDocument } from "@/lib/documents/read-document";
import type { Speaker } from "@/lib/formats/speakers/read-speakers";
import { attributeByRules } from "@/lib/pipelines/attribution/attribute-by-rules";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import { NO_SETTING, type Setting } from "@/lib/pipelines/attribution/setting";
import { prepareSource, type Source } from "@/lib/pipelines/attribution/source";

export interface SourceOptions extends Partial<Setting> {
  fileName?: string;
}

export async function sourceOf(text: string, options: SourceOptions = {}): Promise<Source> {
  const { fileName = "source.md", ...setting } = options;
  const document = await readDocument(fileName, new TextEncoder().encode(text));
  return prepareSource(document, { ...NO_SETTING, ...setting });
}

export async function claimsOf(text: string, options?: SourceOptions): Promise<AttributedClaim[]> {
  return attributeByRules(await sourceOf(text, options)).claims;
}

/** For tables of cases: "paraphrase | Ines Okafor | explicit | the pier is safe". */
export function inBrief({ type, speaker, confidence, text }: AttributedClaim): string {
  return [type, speaker ?? "nobody", confidence, text].join(" | ");
}

export function speaker(id: string, name: string, role: string | null = null): Speaker {
  return { id, name, role, aliases: [] };
}
