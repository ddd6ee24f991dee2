import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { Span } from "@/lib/text/span";
import type { TypedQuery } from "@/lib/text/typed-query";

const BEFORE = 50;
const LONGEST = 220;
const HALF_CHARACTER = /\p{Cs}/gu;

/** A hit shows words and where they are, never a verdict or a comment, so a recheck stays blind. */
export interface Hit {
  id: string;
  /** Such as "Quote 3 of SRC-001". */
  place: string;
  text: { text: string; isMatch: boolean }[];
  href: string;
}

export interface Found {
  hits: Hit[];
  hasMore: boolean;
  /** Says what was not searched, when the project holds more than one search reads. */
  shortfall: string | null;
}

export interface Search extends Pick<ProjectContext, "db" | "projectId" | "actor"> {
  paths: ProjectPaths;
  query: TypedQuery;
  /** The most hits that are wanted. */
  take: number;
}

/** The words round the first match, cut at spaces where there are any. */
export function excerpt(text: string, matches: Span[]): Hit["text"] {
  const first = matches[0]?.[0] ?? 0;
  const earliest = Math.max(0, Math.min(first - BEFORE, text.length - LONGEST));
  const start = earliest === 0 ? 0 : earliest + text.slice(earliest, first).search(/\s/) + 1;
  const end = Math.min(text.length, start + LONGEST);

  const parts: Hit["text"] = [];
  let at = start;
  const add = (to: number, isMatch: boolean): void => {
    const until = Math.min(to, end);
    if (until > at)
      parts.push({ text: text.slice(at, until).replace(HALF_CHARACTER, ""), isMatch });
    at = Math.max(at, until);
  };
  if (start > 0) parts.push({ text: "…", isMatch: false });
  for (const [from, to] of matches) {
    add(from, false);
    add(to, true);
  }
  add(end, false);
  if (end < text.length) parts.push({ text: "…", isMatch: false });
  return parts;
}
