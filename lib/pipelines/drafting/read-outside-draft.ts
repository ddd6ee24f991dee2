// A draft comes under our own prompt's field names, or under the names of the nine sections.
import { z } from "zod";
import { isObject } from "@/lib/formats/lists/json";
import { sourceKey } from "@/lib/formats/source-id";
import { fieldOf, looseObject, readOutside } from "@/lib/models/read-outside";
import { foldText } from "@/lib/text/fold";
import { InputError } from "@/lib/text/input-error";
import { inLowerCase } from "../evidence/reply";
import { type Brief, isSeed } from "./brief";
import { RELATIONS } from "./reply";
import type { ModelNotes } from "./source-notes";

const MOST_OF_A_KIND = 500;
const SAYS_NONE = /^(?:none|n\/a)\.?$/i;
const QUOTE_NAMES = ["quote_text"];
/** A line of a quote bank: `- "words" | locator`. */
const BANK_LINE = /^\s*(?:[-*]\s+)?["“](.*)["”]\s*(?:\|.*)?$/s;

const words = z.union([z.string(), z.number()], "must be text").transform(String);
const perhaps = words.nullish().transform((text) => text?.trim() || null);
const quote = z
  .string("is needed, as the source’s own words")
  .transform((text) => BANK_LINE.exec(text)?.[1] ?? text);
const perhapsQuote = perhaps.pipe(quote.nullable());

/** A section may come as a paragraph, a list of them, or an object of named remarks. */
function paragraphOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(paragraphOf).join(" ");
  if (!isObject(value)) return value ?? "";
  const remarks = Object.entries(value).filter(([, remark]) => remark !== null);
  return remarks
    .map(([name, remark]) => `${name.replaceAll("_", " ")}: ${String(paragraphOf(remark))}`)
    .join("; ");
}

const paragraph = z.preprocess(paragraphOf, words);

/** An entry that is only a string stands for its `main` field. */
function listOf<Entry>(entry: z.ZodType<Entry>, main?: string): z.ZodType<Entry[]> {
  function entriesOf(value: unknown): unknown[] {
    const entries: unknown[] = [value ?? []].flat();
    return entries.flatMap((each) => {
      if (typeof each !== "string") return [each];
      if (each.trim() === "" || SAYS_NONE.test(each.trim())) return [];
      return [main === undefined ? each : { [main]: each }];
    });
  }
  return z.preprocess(entriesOf, z.array(entry).max(MOST_OF_A_KIND));
}

const finding = looseObject(
  {
    quote,
    label: perhaps.transform((label) => label ?? ""),
    number: perhaps,
    unit: perhaps,
    denominator: perhaps,
    population: perhaps,
    date: perhaps,
  },
  { quote: QUOTE_NAMES, number: ["value", "figure"], label: ["short_label", "finding"] },
);

const rule = looseObject(
  { statement: words, binds: perhaps, status: perhaps, quote: perhapsQuote },
  { statement: ["rule", "text"], binds: ["who_it_binds", "who"], quote: QUOTE_NAMES },
);

const relation = looseObject(
  {
    seed_claim: perhaps,
    relation: z.preprocess(inLowerCase, z.enum(RELATIONS).optional()),
    remark: perhaps,
    quote: perhapsQuote,
  },
  { seed_claim: ["claim", "seed"], remark: ["explanation", "note", "text"], quote: QUOTE_NAMES },
);

const draft = looseObject(
  {
    source_id: perhaps,
    problem_and_context: paragraph,
    scope: paragraph,
    critical_assessment: paragraph,
    leads: listOf(paragraph),
    findings: listOf(finding),
    rules: listOf(rule, "statement"),
    relations: listOf(relation, "remark"),
    other_quotes: listOf(looseObject({ quote }, { quote: [...QUOTE_NAMES, "text"] }), "quote"),
  },
  {
    rules: ["normative_statements"],
    relations: ["relation_to_the_seed", "relation_to_seed"],
    other_quotes: ["quote_bank", "quotes"],
  },
);

/** Brings up the fields that are nested under these. */
function flattened(reply: unknown): unknown {
  if (!isObject(reply)) return reply;
  const inner = ["distillate", "sections", "metadata", "front_matter", "overview"]
    .map((name) => flattened(fieldOf(reply, [name])))
    .filter(isObject);
  return Object.assign({}, ...inner, reply);
}

function toRelation(
  { seed_claim: seed, relation: kind, remark, quote: modelText }: z.output<typeof relation>,
  brief: Pick<Brief, "seedClaims">,
): ModelNotes["relations"][number] {
  const byWords = brief.seedClaims.findIndex((claim) => foldText(claim) === foldText(seed ?? ""));
  const number = byWords >= 0 ? byWords + 1 : Number(seed);
  if (kind && !remark && isSeed(number, brief)) {
    return { seed_claim: number, relation: kind, quote: modelText };
  }
  const stated = kind && `The source ${kind} the seed claim${seed ? `: ${seed}` : "."}`;
  return { remark: [stated ?? seed, remark].filter(Boolean).join(" "), quote: modelText };
}

/** Its locators and metadata are not read, since ours are written in their place. */
export function readOutsideDraft(
  text: string,
  brief: Pick<Brief, "sourceId" | "seedClaims">,
): ModelNotes {
  const read = readOutside(text, z.preprocess(flattened, draft), "a draft of a distillate");
  const { source_id: sourceId, findings, rules, relations, other_quotes, ...overview } = read;
  if (sourceId !== null && sourceKey(sourceId) !== sourceKey(brief.sourceId)) {
    throw new InputError(`This is a draft of ${sourceId}, not of ${brief.sourceId}.`);
  }
  if (![findings, rules, relations, other_quotes].flat().some((note) => note.quote !== null)) {
    throw new InputError(
      'This draft has no quotes. It needs a list named "quote_bank" or "findings".',
    );
  }
  const related = relations.map((each) => toRelation(each, brief));
  return { findings, rules, relations: related, other_quotes, overview };
}
