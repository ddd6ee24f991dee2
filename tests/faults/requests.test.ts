import { beforeAll, expect, test } from "vitest";
import { JSON_LIMITS, requireModestShape } from "@/lib/server/json-shape";
import { useTestDatabase } from "@/tests/support/database";
import { newToken, useTool, type Holder } from "@/tests/support/doors";
import { newProject, type TestProject } from "@/tests/support/project";

useTestDatabase();

let project: TestProject;
let agent: Holder;
beforeAll(async () => {
  project = await newProject();
  agent = await newToken(project.coordinator, "Drafter");
});

const shapeOf = (json: string) => () => requireModestShape(Buffer.from(json));
const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const messageOf = (failing: Promise<unknown>) => failing.then(() => "", String);

test("JSON is refused just past its limits of depth and of values", () => {
  const { depth, values } = JSON_LIMITS;
  expect(shapeOf(nested(depth))).not.toThrow();
  expect(shapeOf(nested(depth + 1))).toThrow("nested more than 64 deep");
  expect(shapeOf(JSON.stringify(Array(values).fill(0)))).not.toThrow();
  expect(shapeOf(JSON.stringify(Array(values + 1).fill(0)))).toThrow("more than 50,000 values");
});

test("marks inside a string do not count, and an escape hides nothing after it", () => {
  expect(shapeOf(JSON.stringify({ text: `"${"[{,".repeat(60_000)}` }))).not.toThrow();
  expect(shapeOf(`["\\\\", ${nested(100)}]`)).toThrow("nested");
});

test("REST and MCP both hold a request to them", async () => {
  const input = { files: Array(JSON_LIMITS.values).fill({}) };
  await expect(agent.ask("upload_files", input)).rejects.toThrow("50,000 values");
  await expect(useTool(await agent.connect(), "upload_files", input)).rejects.toThrow(
    "50,000 values",
  );
});

test("a list of a thousand faults draws a short error at every door", async () => {
  const input = { files: Array(1000).fill({}) };
  const errors = [
    await messageOf(project.coordinator.startUpload(input)),
    await messageOf(agent.ask("upload_files", input)),
    await messageOf(useTool(await agent.connect(), "upload_files", input)),
  ];
  for (const error of errors) {
    expect(error).toContain("files.0.path");
    expect(error.length).toBeLessThan(2000);
  }
});
