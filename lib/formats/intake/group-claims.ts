import { fileNameOf } from "@/lib/formats/source-id";

function folderOf(path: string): string {
  return path.slice(0, -fileNameOf(path).length);
}

function stemOf(path: string): string {
  const name = fileNameOf(path)
    .replace(/\.\w+$/, "")
    .toLowerCase();
  return name.replace(/claims?|chapters?|[^\p{L}\p{N}]/gu, "");
}

/** "chapter-02.md" and "ch2/claims.json" both give "2". */
function numberOf(path: string): string {
  const folderName = fileNameOf(folderOf(path).slice(0, -1));
  const digits = /\d+(?:\.\d+)*/.exec(fileNameOf(path)) ?? /\d+$/.exec(folderName);
  return digits?.[0].replace(/\b0+(?=\d)/g, "") ?? "";
}

function only(paths: string[]): string | null {
  return paths.length === 1 ? (paths[0] ?? null) : null;
}

function namesake(claimsPath: string, chapterPaths: string[]): string | null {
  const sharing = (keyOf: (path: string) => string): string | null => {
    const key = keyOf(claimsPath);
    return key === "" ? null : only(chapterPaths.filter((path) => keyOf(path) === key));
  };
  return sharing(stemOf) ?? sharing(numberOf);
}

function numbersDiffer(claimsPath: string, chapterPath: string): boolean {
  const [one, other] = [claimsPath, chapterPath].map((path) => numberOf(fileNameOf(path)));
  return one !== "" && other !== "" && one !== other;
}

/**
 * Gives each list of claims its chapter, or null where that would be a guess. A chapter goes to
 * one list at most, and the surer ways of pairing choose first.
 */
export function pairClaimsWithChapters(
  claimsPaths: string[],
  chapterPaths: string[],
): Map<string, string | null> {
  const beside = (path: string, paths: string[]): string[] =>
    paths.filter((other) => folderOf(other) === folderOf(path));
  const soleChapter = (path: string, lists: string[], chapters: string[]): string | null => {
    const chapter = lists.length === 1 ? only(chapters) : null;
    return chapter !== null && !numbersDiffer(path, chapter) ? chapter : null;
  };
  const ways: ((path: string) => string | null)[] = [
    (path) => namesake(path, beside(path, chapterPaths)),
    (path) => soleChapter(path, beside(path, claimsPaths), beside(path, chapterPaths)),
    (path) => namesake(path, chapterPaths),
    (path) => soleChapter(path, claimsPaths, chapterPaths),
  ];

  const pairs = new Map<string, string | null>(claimsPaths.map((path) => [path, null]));
  const taken = new Set<string>();
  for (const chapterFor of ways) {
    for (const path of claimsPaths) {
      const chapter = pairs.get(path) === null ? chapterFor(path) : null;
      if (chapter === null || taken.has(chapter)) continue;
      pairs.set(path, chapter);
      taken.add(chapter);
    }
  }
  return pairs;
}
