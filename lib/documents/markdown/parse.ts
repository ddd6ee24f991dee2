import type { RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";

const DEFINITION = /^ {0,3}\[([^[\]\n]{1,200})\]:[ \t]*(?:\S+[ \t]*(?:["'(].*)?$|(?<=\^.*)\S)/gm;
const BRACKETED = /\[([^[\]]{1,200})\]/g;

export function parseMarkdown(markdown: string): RootContent[] {
  return fromMarkdown(markdown, {
    // A single tilde means "about" far more often than it crosses something out.
    extensions: [gfmTable(), gfmFootnote(), gfmStrikethrough({ singleTilde: false })],
    mdastExtensions: [
      gfmTableFromMarkdown(),
      gfmFootnoteFromMarkdown(),
      gfmStrikethroughFromMarkdown(),
    ],
  }).children;
}

/** The labels of the links and footnotes that a file defines. */
export function definedLabels(file: string): Set<string> {
  return new Set(Array.from(file.matchAll(DEFINITION), ([, label = ""]) => normalLabel(label)));
}

/** Empty definitions to put before a piece, so that its references resolve as in the whole file. */
export function definitionsFor(piece: string, defined: Set<string>): string {
  if (defined.size === 0) return "";
  const used = new Set(
    Array.from(piece.matchAll(BRACKETED), ([, label = ""]) => normalLabel(label)),
  );
  const definitions = [...used]
    .filter((label) => defined.has(label))
    .map((label) => (label.startsWith("^") ? `[${label}]:\n\n` : `[${label}]: #\n\n`));
  // The rule ends the last footnote, which would otherwise take in an indented first line.
  return definitions.length > 0 ? `${definitions.join("")}***\n\n` : "";
}

function normalLabel(label: string): string {
  return label.trim().replace(/\s+/g, " ").toLowerCase();
}
