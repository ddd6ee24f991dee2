export type { ChapterEdit } from "./changes/change";
export { reviseMarkdown } from "./markdown/revise-markdown";
export { reviseWord } from "./word/revise-word";
