import { parseDocument } from "yaml";
import { withWholeCharacters } from "@/lib/text/whole-characters";

export interface FrontMatter {
  /** Keys in small letters, values as text. Null when there is no front matter to read. */
  fields: Record<string, string> | null;
  bodyStart: number;
  error: string | null;
}

type Entry = [key: string, value: string];

const OPENING = /^\ufeff?\s{0,200}?---[ \t]*(?:\r\n?|\n)/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|$)/m;
const FIELD = /^["']?([\p{L}_][\p{L}\p{N}_ .-]{0,60}?)["']?[ \t]*:(.*)$/u;
/** `key: word` or `key: "text"`, which mean the same with or without a YAML parser. */
const SIMPLE_FIELD = /^\w+: +(?:"[^"\\]*"|\w[\w .-]*)$/;
/** The YAML parser is not linear, and no real front matter is this long. */
const MAX_YAML_LENGTH = 50_000;

export function splitFrontMatter(text: string): FrontMatter {
  const none: FrontMatter = { fields: null, bodyStart: 0, error: null };
  const opening = OPENING.exec(text);
  if (!opening) return none;
  const rest = text.slice(opening[0].length);
  const closing = CLOSING.exec(rest);
  const lines = rest
    .slice(0, closing?.index ?? MAX_YAML_LENGTH)
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const filled = lines.filter((line) => line !== "" && !line.startsWith("#"));

  // A file may also open with a rule across the page, and what follows that is text.
  const isEmpty = lines.every((line) => line === "");
  if (!isEmpty && !FIELD.test(filled[0]?.trim() ?? "")) return none;
  if (!closing)
    return { ...none, error: "the front matter is never closed. End it with a --- line." };

  const bodyStart = opening[0].length + closing.index + closing[0].length;
  const isSimple = filled.every((line) => SIMPLE_FIELD.test(line));
  const entries = (isSimple ? null : readYaml(lines.join("\n"))) ?? readLineByLine(filled);
  if (entries) return { fields: Object.fromEntries(entries), bodyStart, error: null };
  const error = "the front matter cannot be read. Write one field a line, as name: value.";
  return { fields: null, bodyStart, error };
}

function readYaml(yaml: string): Entry[] | null {
  if (yaml.length > MAX_YAML_LENGTH) return null;
  try {
    // The failsafe schema keeps every value as written, so that the id 007 does not become 7.
    const parsed = parseDocument(yaml, {
      schema: "failsafe",
      uniqueKeys: false,
      logLevel: "error",
    });
    const value: unknown = parsed.errors.length === 0 ? parsed.toJS() : null;
    if (typeof value !== "object" || value === null) return null;
    return Object.entries(value).map(([key, field]) => [key.toLowerCase(), asText(field)]);
  } catch {
    // Aliases that are missing, circular or too many throw.
    return null;
  }
}

function asText(value: unknown): string {
  if (typeof value === "string") return withWholeCharacters(value.trim());
  if (typeof value !== "object" || value === null) return "";
  return Object.values(value).map(asText).join(", ");
}

/** Also reads what YAML refuses but people write, such as a title with a colon and no quotes. */
function readLineByLine(lines: string[]): Entry[] | null {
  const entries: Entry[] = [];
  for (const line of lines) {
    const [, key, value] = FIELD.exec(line.trim()) ?? [];
    if (key === undefined || value === undefined) return null;
    entries.push([
      key.toLowerCase(),
      value
        .trim()
        .replace(/^(["'])(.*)\1$/, "$2")
        .trim(),
    ]);
  }
  return entries;
}
