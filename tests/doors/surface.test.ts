// What is released never breaks: a line of surface.txt may be added, and none may change or go.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { apiReference, type Field } from "@/lib/server/api/reference";
import { rest, type Json } from "@/tests/support/doors";

function linesOf(owner: string, { name, type, choices, isRequired }: Field): string[] {
  const field = `${owner}.${name}`;
  const values = choices.map((choice) => `${field} = ${choice}`);
  return [`${field}${isRequired ? "" : "?"}: ${type}`, ...values];
}

function surface(): string[] {
  const { groups, shapes } = apiReference();
  const operations = groups.flatMap((group) => group.operations);
  return [
    ...operations.flatMap(({ name, method, path, status, output, inputs, isTool }) => [
      `${name}: ${method} ${path} -> ${status} ${output ?? "file"}${isTool ? ", tool" : ""}`,
      ...inputs.flatMap((field) => linesOf(name, field)),
    ]),
    ...shapes.flatMap(({ name, fields }) => fields.flatMap((field) => linesOf(name, field))),
  ];
}

test("the API is what surface.txt promises", () => {
  const promised = readFileSync(new URL("surface.txt", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
  const offered = surface();
  expect(
    promised.filter((line) => !offered.includes(line)),
    "broken",
  ).toEqual([]);
  expect(
    offered.filter((line) => !promised.includes(line)),
    "to add to surface.txt",
  ).toEqual([]);
});

test("the OpenAPI document needs no token, and defines every shape that it refers to", async () => {
  const text = await (await rest("/openapi.json")).text();
  const { paths, components }: Json = JSON.parse(text);
  const referred = [...text.matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)].map(
    ([, name]) => name,
  );
  expect([...new Set(referred)].sort()).toEqual(Object.keys(components.schemas).sort());
  expect(JSON.stringify(components)).not.toContain('"additionalProperties":false');
  expect(paths["/rechecks/{recheck_id}/answer"].post).toMatchObject({
    parameters: [
      { name: "recheck_id", in: "path" },
      { name: "Idempotency-Key", in: "header" },
    ],
    requestBody: {
      content: { "application/json": { schema: { required: ["fingerprint", "verdict"] } } },
    },
  });
});
