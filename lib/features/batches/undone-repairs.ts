import { foldText } from "@/lib/text/fold";

interface Version {
  text: string;
  origin: string;
}

function linesOf(text: string): Set<string> {
  return new Set(
    text
      .split(/\r\n?|\n/)
      .map((line) => foldText(line))
      .filter(Boolean),
  );
}

function without(lines: Set<string>, others: Set<string>): string[] {
  return [...lines].filter((line) => !others.has(line));
}

/**
 * The versions made in the app that `incoming` would undo: it lacks a line that one of them wrote,
 * or brings back a line that one of them took out. `versions` ends with the current one.
 */
export function versionsUndoneBy<Stored extends Version>(
  incoming: string,
  versions: readonly Stored[],
): Stored[] {
  // Whole texts are searched, so that a line which was only wrapped anew still counts as there.
  const next = foldText(incoming);
  const current = foldText(versions.at(-1)?.text ?? "");

  return versions.filter((version, index) => {
    if (["upload", "draft", "undo"].includes(version.origin)) return false;
    const before = linesOf(versions[index - 1]?.text ?? "");
    const after = linesOf(version.text);
    const isLost = (line: string): boolean => current.includes(line) && !next.includes(line);
    const isBack = (line: string): boolean => !current.includes(line) && next.includes(line);
    return without(after, before).some(isLost) || without(before, after).some(isBack);
  });
}
