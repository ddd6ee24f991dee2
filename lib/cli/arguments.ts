import { parseArgs } from "node:util";
import { InputError } from "@/lib/text/input-error";

type OptionTypes = Record<string, "string" | "boolean">;

type OptionValues<Options extends OptionTypes> = {
  [Name in keyof Options]?: Options[Name] extends "string" ? string : boolean;
};

export interface Arguments<Operand extends string, Options extends OptionTypes> {
  operands: Record<Operand, string>;
  options: OptionValues<Options>;
}

/** Every operand is required. Mistakes are told in our words, since Node's are for programmers. */
export function readArguments<const Operand extends string, const Options extends OptionTypes>(
  args: string[],
  shape: { command: string; operands: readonly Operand[]; options: Options },
): Arguments<Operand, Options> {
  const mistake = (cause: string): InputError =>
    new InputError(`${cause} Run "quotegate ${shape.command} --help" to see how it is used.`);

  const types = new Map(Object.entries(shape.options));
  const { values, positionals, tokens } = parseArgs({
    args,
    options: Object.fromEntries([...types].map(([name, type]) => [name, { type }])),
    allowPositionals: true,
    strict: false,
    tokens: true,
  });

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const type = types.get(token.name);
    if (type === undefined) throw mistake(`There is no option ${token.rawName}.`);
    if (type === "boolean" && token.value !== undefined) {
      throw mistake(`${token.rawName} takes no value.`);
    }
    const tookNextOption = !token.inlineValue && token.value?.startsWith("--");
    if (type === "string" && (!token.value?.trim() || tookNextOption)) {
      throw mistake(`${token.rawName} needs a value after it.`);
    }
  }

  const missing = shape.operands.slice(positionals.length);
  if (missing.length > 0) throw mistake(`Give ${missing.join(" and ")}.`);
  const extra = positionals[shape.operands.length];
  if (extra !== undefined) {
    throw mistake(`"${extra}" was not expected. Put a name that holds spaces in quotation marks.`);
  }

  const operands = Object.fromEntries(shape.operands.map((name, at) => [name, positionals[at]]));
  return { operands, options: values } as Arguments<Operand, Options>;
}
