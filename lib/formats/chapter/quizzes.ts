import type { Block, Document } from "@/lib/documents/document";
import type { Role } from "./roles";

const OPTION = /^(?:\(?[A-Ha-h][.)]|\[[ xX]\]|[☐☑○◯])\s/;
const QUESTION_OR_ANSWER =
  /^(?:Q(?:uestion)? ?\d*[.:)]|True or false\b|(?:Correct )?answer ?\d*:)/i;
const ASKS = /\?$|\bwhich of\b|_{3}/i;
const HOLDS_OPTIONS = /\?\s*\n\s*\(?[Aa][.)]\s/;
const GIVES_ANSWER = /^(?:correct )?answer\b|\((?:in)?correct\)|\b(?:in)?correct[:.]|[✓✔✅]/i;

function isUnder(block: Block | undefined, question: Block): boolean {
  return block?.item !== undefined && (block.level ?? 1) > (question.level ?? 0);
}

/**
 * Takes out of `roles` each question with its options, wherever it stands. A question over a plain
 * list may be a writer's way to open it, so that needs an answer too.
 */
export function markQuizzes(document: Document, texts: string[], roles: Role[]): void {
  const { blocks } = document;
  const isOption = (at: number): boolean => OPTION.test(texts[at] ?? "");
  for (const [index, block] of blocks.entries()) {
    const text = texts[index] ?? "";
    const isHeading = block.kind === "heading";
    if (roles[index] !== "prose" && roles[index] !== "exercise" && !isHeading) continue;
    const isLabelled =
      QUESTION_OR_ANSWER.test(text) || HOLDS_OPTIONS.test(document.text.slice(...block.span));
    const isInQuiz = isLabelled || roles[index] === "exercise";
    if (isLabelled) roles[index] = "other";
    if (!isInQuiz && !ASKS.test(text)) continue;

    let end = index + 1;
    while (isOption(end) || isUnder(blocks[end], isHeading ? { ...block, level: 0 } : block)) end++;
    const hasAnswer = texts.slice(index + 1, end + 1).some((words) => GIVES_ANSWER.test(words));
    const isQuiz = isOption(index + 1) || hasAnswer || (isInQuiz && ASKS.test(text));
    if (end - index > 2 && isQuiz) roles.fill("other", index, end);
  }
}
