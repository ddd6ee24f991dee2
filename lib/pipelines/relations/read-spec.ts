import { parse, YAMLParseError } from "yaml";
import { isObject } from "@/lib/formats/lists/json";
import { lettersOf } from "@/lib/formats/lists/table";
import { InputError } from "@/lib/text/input-error";
import { snakeCase } from "@/lib/text/snake-case";
import type { Spec } from "./spec";
import { specSchema } from "./spec-schema";
import { TEMPLATES } from "./templates";

type Fields = Record<string, unknown>;

const SETTINGS = Object.keys(specSchema.shape);
const LISTS = ["notCounted", "ownSites", "aliases", "criteria"];

/** A misspelt setting would otherwise leave its default in force without a word. */
function withKnownNames(fields: Fields, known: readonly string[]): Fields {
  const entries = Object.entries(fields).map(([written, value]): [string, unknown] => {
    const name = known.find((each) => lettersOf(each) === lettersOf(written));
    if (name === undefined) {
      const choices = known.map(snakeCase).join(", ");
      throw new InputError(`There is no setting "${written}". The settings there are ${choices}.`);
    }
    return [name, LISTS.includes(name) && typeof value === "string" ? [value] : value];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

function sideFrom(given: unknown, inTemplate: object | undefined): unknown {
  const fields = isObject(given)
    ? withKnownNames(given, ["name", "aliases", "kind"])
    : { name: given };
  const side = { ...inTemplate, ...fields };
  return fields.kind === "organization" ? { ...side, kind: "organisation" } : side;
}

function criterionFrom(given: unknown): unknown {
  return isObject(given) ? withKnownNames(given, ["question", "pages"]) : { question: given };
}

/** JSON is YAML too. */
function fieldsIn(text: string): Fields {
  try {
    const value: unknown = parse(text.replace(/\r\n?/g, "\n"), { logLevel: "error" });
    if (isObject(value)) return withKnownNames(value, SETTINGS);
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    throw new InputError(
      `The spec cannot be read at line ${error.linePos?.[0].line ?? 1}. Check its indents, and put text that holds a colon or starts with a brace in quotation marks.`,
    );
  }
  throw new InputError('The spec must be YAML or JSON with lines such as "relation: uses".');
}

/** A relation that has a template takes from it whatever the file leaves out. */
export function readSpec(text: string): Spec {
  const fields = fieldsIn(text);
  const relation = typeof fields.relation === "string" ? lettersOf(fields.relation) : "";
  const template = TEMPLATES.find((each) => lettersOf(each.relation) === relation);
  const result = specSchema.safeParse({
    ...template,
    ...fields,
    subject: sideFrom(fields.subject, template?.subject),
    object: sideFrom(fields.object, template?.object),
    criteria: Array.isArray(fields.criteria)
      ? fields.criteria.map(criterionFrom)
      : (fields.criteria ?? template?.criteria),
  });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => {
    const steps = path.map((step) =>
      typeof step === "number" ? step + 1 : snakeCase(String(step)),
    );
    return `${steps.join(".")} ${message}.`;
  });
  throw new InputError(faults.join(" "));
}
