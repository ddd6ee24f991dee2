import type { Change } from "diff";
import type { ReactNode } from "react";

const REMOVED = "bg-bad-soft text-bad rounded-sm px-0.5 line-through decoration-1";
const ADDED = "bg-good-soft text-good rounded-sm px-0.5 underline decoration-1 underline-offset-4";

/** Words that one text has and the other lacks. The spaces around them stay unmarked. */
export function ChangedWords({ text, isAdded }: { text: string; isAdded: boolean }): ReactNode {
  const words = text.trim();
  if (words === "") return text;
  const start = text.indexOf(words);
  return (
    <>
      {text.slice(0, start)}
      {isAdded ? <ins className={ADDED}>{words}</ins> : <del className={REMOVED}>{words}</del>}
      {text.slice(start + words.length)}
    </>
  );
}

/** Two texts run together, with what went out and what came in marked. */
export function Changes({ parts }: { parts: Change[] }): ReactNode {
  return parts.map(({ value, added, removed }, index) =>
    added || removed ? <ChangedWords key={index} text={value} isAdded={added} /> : value,
  );
}
