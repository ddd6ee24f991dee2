// Re-DocRED as questions for the pipeline: one article and one relation make a case.
import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import { nameKey } from "@/lib/pipelines/relations/names";
import type { Kind, Pair, Spec } from "@/lib/pipelines/relations/spec";
import { specSchema } from "@/lib/pipelines/relations/spec-schema";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";

/** Wikidata's relations that read as a plain claim between two names. */
const ASKED: Record<string, [subject: Kind, relation: string, object: Kind]> = {
  "member of": ["anything", "is a member of", "organisation"],
  performer: ["anything", "was performed by", "anything"],
  director: ["anything", "was directed by", "person"],
  "place of birth": ["person", "was born in", "place"],
  "educated at": ["person", "studied at", "organisation"],
  employer: ["person", "worked for", "organisation"],
  "record label": ["anything", "is on the record label", "organisation"],
  "headquarters location": ["organisation", "is based in", "place"],
  "cast member": ["anything", "has in its cast", "person"],
  author: ["anything", "was written by", "person"],
};

const span = z.tuple([z.number(), z.number()]);
const articleSchema = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  entities: z.array(z.object({ name: z.string(), mentions: z.array(span) })),
  relations: z.array(
    z.object({
      relation: z.string(),
      subject_entity: z.number(),
      object_entity: z.number(),
      same_sentence: z.boolean(),
    }),
  ),
});
type Article = z.infer<typeof articleSchema>;

export interface Fact {
  /** The keys of every way in which the article writes each side. */
  subject: Set<string>;
  object: Set<string>;
  inOneSentence: boolean;
}

export interface Case {
  page: { id: string; title: string; document: Document };
  spec: Spec;
  facts: Fact[];
}

export function states({ subject, object }: Pair, fact: Fact): boolean {
  return fact.subject.has(nameKey(subject)) && fact.object.has(nameKey(object));
}

function namesOf({ text, entities }: Article, entity: number): Set<string> {
  const { name, mentions } = itemAt(entities, entity);
  const characters = Array.from(text);
  const written = mentions.map((mention) => characters.slice(...mention).join(""));
  return new Set([name, ...written].map(nameKey));
}

async function casesOf(article: Article): Promise<Case[]> {
  const { id, title, text } = article;
  const document = await readDocument(`${id}.txt`, new TextEncoder().encode(text));
  return Object.entries(ASKED).flatMap(([name, [subject, relation, object]]) => {
    const facts = article.relations
      .filter((labelled) => labelled.relation === name)
      .map((labelled) => ({
        subject: namesOf(article, labelled.subject_entity),
        object: namesOf(article, labelled.object_entity),
        inOneSentence: labelled.same_sentence,
      }));
    const spec = specSchema.parse({
      subject: { kind: subject },
      relation,
      object: { kind: object },
      criteria: [{ question: `Does the page say that {subject} ${relation} {object}?` }],
    });
    return facts.length === 0 ? [] : [{ page: { id, title, document }, spec, facts }];
  });
}

/** In the file's order, which is that of the articles' hashes. */
export async function readCases(path: string): Promise<Case[]> {
  let articles: Article[];
  try {
    const lines = readFileSync(path, "utf8").trim().split("\n");
    articles = lines.map((line) => articleSchema.parse(JSON.parse(line)));
  } catch {
    throw new InputError(
      `${path} cannot be read as articles, one a line. See docs/relationships.md.`,
    );
  }
  return (await Promise.all(articles.map(casesOf))).flat();
}
