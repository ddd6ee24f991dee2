import { z } from "zod";
import { version } from "@/package.json";
import { CONVENTIONS } from "./conventions";
import { idempotencyKey } from "./idempotency";
import { inputSchema, namedSchemas, referenceTo } from "./json-schema";
import { fieldsIn, placeOf, type Operation } from "./operation";
import { OPERATION_GROUPS } from "./operations";
import { API_PATHS } from "./paths";
import { PROBLEM_MEDIA_TYPE, PROBLEMS, problemShape, type ProblemCode } from "./problem";

const BYTES = { "application/octet-stream": { schema: { type: "string", format: "binary" } } };

function parametersOf(operation: Operation): object[] {
  const { properties = {}, required = [] } = inputSchema(operation.input);
  const parameters = Object.entries(properties)
    .map(([name, schema]) => {
      return { name, in: placeOf(operation, name), required: required.includes(name), schema };
    })
    .filter((parameter) => parameter.in !== "body");
  const key = { name: "Idempotency-Key", in: "header", schema: inputSchema(idempotencyKey) };
  return operation.effect === "keyed" ? [...parameters, key] : parameters;
}

function requestBodyOf(operation: Operation): object | undefined {
  if (operation.takesBytes) return { content: BYTES };
  const fields = Object.entries<z.ZodType>(operation.input.shape);
  const inBody = fields.filter(([field]) => placeOf(operation, field) === "body");
  if (inBody.length === 0) return undefined;
  const body = z.strictObject(Object.fromEntries(inBody));
  return { required: true, content: { "application/json": { schema: inputSchema(body) } } };
}

function problemsOf(operation: Operation): ProblemCode[] {
  const hasJsonBody = fieldsIn(operation, "body").length > 0;
  const mayHappen: Record<ProblemCode, boolean> = {
    invalid: true,
    unauthenticated: true,
    forbidden: !["read", "export"].includes(operation.permission),
    "not-found": true,
    "method-not-allowed": false,
    conflict: operation.effect !== "none" || operation.permission === "export",
    "in-progress": operation.effect === "keyed",
    "too-large": operation.method !== "GET",
    "unsupported-media-type": hasJsonBody,
    "key-reused": operation.effect === "keyed",
    "rate-limited": true,
    failed: true,
    unavailable: true,
  };
  return (Object.keys(PROBLEMS) as ProblemCode[]).filter((code) => mayHappen[code]);
}

function responsesOf(operation: Operation): Record<number, object> {
  const { output, status = 200 } = operation;
  const content =
    output === "file" ? BYTES : { "application/json": { schema: referenceTo(output) } };
  const responses: Record<number, object> = { [status]: { description: "It succeeded", content } };

  const problems = problemsOf(operation).map((code) => PROBLEMS[code]);
  for (const problem of problems) {
    const titles = problems
      .filter((each) => each.status === problem.status)
      .map(({ title }) => title);
    responses[problem.status] = {
      description: titles.join(". "),
      content: { [PROBLEM_MEDIA_TYPE]: { schema: referenceTo(problemShape) } },
    };
  }
  return responses;
}

function pathsOf(): Record<string, Record<string, object>> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [group, operations] of Object.entries(OPERATION_GROUPS)) {
    for (const operation of operations) {
      const { name, method, path, summary, description } = operation;
      (paths[path] ??= {})[method.toLowerCase()] = {
        operationId: name,
        tags: [group],
        summary,
        description,
        parameters: parametersOf(operation),
        requestBody: requestBodyOf(operation),
        responses: responsesOf(operation),
      };
    }
  }
  return paths;
}

export function openApiDocument(): object {
  const conventions = Object.entries(CONVENTIONS).map(([topic, text]) => `**${topic}.** ${text}`);
  return {
    openapi: "3.1.0",
    info: { title: "Quotegate", version, description: conventions.join("\n\n") },
    servers: [{ url: API_PATHS.rest }],
    security: [{ token: [] }],
    tags: Object.keys(OPERATION_GROUPS).map((name) => ({ name })),
    paths: pathsOf(),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: namedSchemas(),
    },
  };
}
