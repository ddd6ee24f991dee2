import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { strToU8, zipSync } from "fflate";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { database } from "@/lib/platform/database/client";
import { respondToRest } from "@/lib/server/api/rest";
import { useTestDatabase } from "@/tests/support/database";
import { newToken } from "@/tests/support/doors";
import * as drafts from "@/tests/support/drafts";
import { newProject, runJobs, type TestProject } from "@/tests/support/project";
import { LABEL } from "@/tests/support/review";
import { runCommand } from "@/tests/support/run-command";
import type { Files } from "@/tests/support/upload";

useTestDatabase();

const { distillateFile, MISQUOTE, quote, sourceFile, sourceWithDistillate } = drafts;
const scratch = mkdtempSync(path.join(tmpdir(), "quotegate-push-"));

let project: TestProject;
let address: string;
/** Stands where a proxy would. It may swap an answer for another, or with null drop the connection. */
let meddle: (request: Request, answer: Response) => Response | null;

const server = createServer(async (incoming, outgoing) => {
  const { method, url, headers } = incoming;
  const body = method === "GET" ? undefined : await buffer(incoming);
  const request = new Request(address + url, { method, headers: headers as HeadersInit, body });
  const answer = meddle(request, await respondToRest(request));
  await runJobs();
  if (!answer) return outgoing.destroy();
  return outgoing
    .writeHead(answer.status, Object.fromEntries(answer.headers))
    .end(await answer.text());
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

beforeEach(async () => {
  meddle = (_, answer) => answer;
  project = await newProject();
  vi.stubEnv("QUOTEGATE_SERVER", address);
  vi.stubEnv("QUOTEGATE_TOKEN", `${(await newToken(project.coordinator, "CI")).secret}\n`);
});

afterEach(() => vi.unstubAllEnvs());

afterAll(() => {
  server.close();
  rmSync(scratch, { recursive: true });
});

function folderOf(files: Files): string {
  const folder = path.join(mkdtempSync(path.join(scratch, "in-")), "spring");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

const push = (files: Files, ...options: string[]) =>
  runCommand("push", folderOf(files), ...options);

test("work that waits for people passes, and the same folder again changes nothing", async () => {
  const first = await push(sourceWithDistillate(LABEL));
  expect(first).toMatchObject({ exit: 0, stderr: "" });
  expect(first.stdout).toContain(
    "Uploaded 2 files: 2 added\n  A coordinator has yet to admit SRC-1.",
  );
  expect(first.stdout).toContain('Batch 1, "spring": in review');
  expect(first.stdout).toContain("unmet  The quote check reports no failures: 5 quotes wait");

  const [source] = (await project.coordinator.listSources()).rows;
  await project.coordinator.admitSource({ versionId: source!.candidate!.id });
  const second = await push(sourceWithDistillate(LABEL));
  expect(second.exit).toBe(0);
  expect(second.stdout).toContain("Uploaded 2 files: 2 unchanged");
  expect(second.stdout).toContain("met    The quote check reports no failures: 5 of 5");

  const note = { note: "Add the winter.", requestId: "the only request" };
  await project.coordinator.sendBackBatch({ batchId: source!.batch!.id, ...note });
  expect(await push(sourceWithDistillate(LABEL))).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining(note.note),
  });
});

test.each<[string, Files, RegExp]>([
  [
    "a misquote",
    distillateFile(LABEL, { quotes: [quote(2, { text: MISQUOTE })] }),
    /fail {3}SRC-1, line \d+: .* not found/,
  ],
  [
    "a wrong locator",
    distillateFile(LABEL, { quotes: [quote(2, { locator: "p. 9" })] }),
    /"p. 9" should be/,
  ],
  ["an empty section", sourceWithDistillate("SRC-2", { leads: "" }), /fail {3}SRC-2.*Leads/],
  ["a missing source", distillateFile("SRC-9"), /no admitted source for SRC-9/],
  ["a damaged file", { "report.pdf": "%PDF-1.7 cut short" }, /refused: report.pdf: /],
  [
    "a citation gap",
    { "claims.json": '[{"claim_id":"C1","text":"Tyres perish."}]' },
    /unmet .*0 of 1 gap decided/,
  ],
])("%s fails, and is named", async (_, files, line) => {
  await project.coordinator.upload(sourceFile(LABEL));
  expect(await push(files)).toMatchObject({ exit: 1, stdout: expect.stringMatching(line) });
});

test("a zip with more files than a page holds is reported whole", async () => {
  const notes = Array.from({ length: 51 }, (_, index) => [`empty-${index}.txt`, strToU8("")]);
  const folder = folderOf({ "notes.zip": zipSync(Object.fromEntries(notes)) });
  const { stdout } = await runCommand("push", path.join(folder, "notes.zip"), "--json");
  const { upload, files } = JSON.parse(stdout);
  expect(upload.name).toBe("notes");
  expect(files.map((file: { path: string }) => path.basename(file.path))).toEqual(
    expect.arrayContaining(notes.map(([name]) => name)),
  );
});

test("an answer that is lost, held back or cut off is asked for again, and one upload is made", async () => {
  const troubles: Record<string, Response | null> = {
    transfers: null,
    "transfer-files": new Response("", { status: 429, headers: { "Retry-After": "1" } }),
    uploads: new Response("", { status: 502 }),
  };
  meddle = ({ url }, answer) => {
    const resource = new URL(url).pathname.split("/")[3]!;
    const trouble = troubles[resource];
    Reflect.deleteProperty(troubles, resource);
    return trouble === undefined ? answer : trouble;
  };
  expect(await push(sourceWithDistillate(LABEL))).toMatchObject({
    exit: 0,
    stderr: "Waiting 1 second, as the server asks.\n",
  });
  expect(troubles).toEqual({});
  expect(await database().upload.count({ where: { projectId: project.projectId } })).toBe(1);
});

test("each mistake in setting it up is named", async () => {
  const expectError = async (words: string, files = sourceFile(LABEL), ...options: string[]) => {
    const stderr = expect.stringContaining(words);
    expect(await push(files, ...options)).toEqual({ exit: 2, stdout: "", stderr });
  };
  await expectError("no files in this folder", {});
  await expectError("no such batch", undefined, "--batch", "none");
  await expectError("is not an address", undefined, "--server", "review");
  vi.stubEnv("QUOTEGATE_TOKEN", (await newToken(project.coordinator, "Board", "viewer")).secret);
  await expectError("can only read");
  vi.stubEnv("QUOTEGATE_TOKEN", "qg_mistyped");
  await expectError("wrong, or it has been revoked");
  meddle = () => Response.redirect(`${address}/sign-in`);
  await expectError(`leads on to ${address}/sign-in`);
  meddle = () => null;
  await expectError("could not be reached");
  vi.stubEnv("QUOTEGATE_TOKEN", "");
  await expectError("Put an agent’s token in QUOTEGATE_TOKEN");
  vi.stubEnv("QUOTEGATE_SERVER", "");
  await expectError("--server or QUOTEGATE_SERVER");
});
