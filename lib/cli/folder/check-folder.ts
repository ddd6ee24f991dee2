import type { DistillateRules } from "@/lib/checks/rules";
import { screenSource } from "@/lib/checks/screening/screen-source";
import { sourceKey } from "@/lib/formats/source-id";
import { plural } from "@/lib/text/plural";
import { chapterChecks, claimCheck } from "./claim-checks";
import { distillateChecks } from "./distillate-checks";
import type { FolderFile } from "./read-folder";
import { fileCheck, type FileReport } from "./report";
import { tierChecks } from "./tier-checks";

type FileOf<Kind extends FolderFile["kind"]> = Extract<FolderFile, { kind: Kind }>;
type Outcome = Pick<FileReport, "note" | "checks">;

interface Folder {
  rules: DistillateRules;
  /** The first file with each id. */
  sources: Map<string, FileOf<"source">>;
  admittedKeys: Set<string>;
  distilledKeys: Set<string>;
}

function sourceOutcome({ sourceId, document }: FileOf<"source">, folder: Folder): Outcome {
  const key = sourceKey(sourceId);
  const checks = document.notices.map((notice) => fileCheck("warning", "source-notice", notice));
  for (const { kind, message, excerpt } of screenSource(document)) {
    checks.push(
      fileCheck("advice", `screening-${kind}`, `${message} “${excerpt.replaceAll("\n", "”, “")}”`),
    );
  }
  const first = folder.sources.get(key);
  if (first && first.document.text !== document.text) {
    const message = `${first.path} has the id "${sourceId}" too, with other text. Remove one, or change its id.`;
    checks.push(fileCheck("error", "duplicate-source", message));
  }
  return { note: folder.distilledKeys.has(key) ? sourceId : `${sourceId}, no distillate`, checks };
}

function distillateOutcome({ sourceId, text }: FileOf<"distillate">, folder: Folder): Outcome {
  const source = folder.sources.get(sourceKey(sourceId));
  const checks = distillateChecks(text, source?.document ?? null, folder.rules);
  if (source) {
    const quotes = checks.filter(({ about }) => about === "quote");
    return { note: `of ${sourceId}, ${plural(quotes.length, "quote")}`, checks };
  }
  const message = `There is no source "${sourceId}" here, so no quote was checked. Add the source, or correct the source_id.`;
  return {
    note: `of ${sourceId}`,
    checks: [fileCheck("error", "missing-source", message), ...checks],
  };
}

function outcomeOf(file: FolderFile, folder: Folder): Outcome {
  switch (file.kind) {
    case "source":
      return sourceOutcome(file, folder);
    case "distillate":
      return distillateOutcome(file, folder);
    case "claims": {
      const { claims, chapterPath } = file;
      const note = plural(claims.length, "claim") + (chapterPath ? ` of ${chapterPath}` : "");
      return { note, checks: claims.map((claim) => claimCheck(claim, folder.admittedKeys)) };
    }
    case "chapter":
      if (!file.chapter) return { note: file.title, checks: [] };
      return {
        note: `${file.title}, ${plural(file.chapter.claims.length, "claim")} found`,
        checks: chapterChecks(file.path, file.text, file.chapter, folder.admittedKeys),
      };
    case "attachment":
      return {
        note: file.reason,
        checks: file.tiers ? tierChecks(file.tiers, folder.admittedKeys) : [],
      };
    case "refused":
      return { note: "not checked", checks: [fileCheck("error", "refused", file.reason)] };
  }
}

export function checkFolder(files: FolderFile[], rules: DistillateRules): FileReport[] {
  const ofKind = <Kind extends FolderFile["kind"]>(kind: Kind): FileOf<Kind>[] =>
    files.filter((file): file is FileOf<Kind> => file.kind === kind);
  const lastFirst = ofKind("source").toReversed();
  const sources = new Map(lastFirst.map((source) => [sourceKey(source.sourceId), source]));
  const folder: Folder = {
    rules,
    sources,
    admittedKeys: new Set(
      [...sources].filter(([, { document }]) => document.text !== "").map(([key]) => key),
    ),
    distilledKeys: new Set(ofKind("distillate").map(({ sourceId }) => sourceKey(sourceId))),
  };
  return files.map((file) => ({ path: file.path, kind: file.kind, ...outcomeOf(file, folder) }));
}
