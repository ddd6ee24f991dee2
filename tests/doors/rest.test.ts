import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { RATE_LIMIT } from "@/lib/server/api/limits";
import { chargeRequest } from "@/lib/server/api/rate-limit";
import { useTestDatabase } from "@/tests/support/database";
import { inline, newToken, rest, type Holder, type Input, type Json } from "@/tests/support/doors";
import { distillateText, MISQUOTE, quote, SENTENCES, sourceFile } from "@/tests/support/drafts";
import { makeScan } from "@/tests/support/pdf";
import { newProject, runJobs, type TestProject } from "@/tests/support/project";

useTestDatabase();

/** Its id needs encoding in a path, and its first paragraph is longer in UTF-16 than in code points. */
const LABEL = "Wheels 100%";
const PARAGRAPHS = ["Riders 🚲🚲🚲 meet here.", ...SENTENCES];

let project: TestProject;
let agent: Holder;

beforeAll(async () => {
  project = await newProject();
  await project.coordinator.upload(sourceFile(LABEL, PARAGRAPHS));
  agent = await newToken(project.coordinator, "Drafter");
});

const countUploads = () => database().upload.count({ where: { projectId: project.projectId } });

describe("a draft", () => {
  const textAt = async ([start, end]: number[]) =>
    (await agent.ask("read_source", { source_id: LABEL, start, length: end! - start! })).text;

  test("is checked with spans that lead to its words in code points", async () => {
    const text = SENTENCES[1];
    const found = await agent.ask("check_quote", { source_id: LABEL, text });
    expect(found.check).toMatchObject({
      status: "pass",
      match: { locator: "Workshop > paragraph 3" },
    });
    const missed = await agent.ask("check_quote", { source_id: LABEL, text: MISQUOTE });
    expect(missed.check).toMatchObject({ status: "fail", repair: { text } });
    const { passages } = await agent.ask("find_evidence", { claim: "punctures mended in spring" });
    const draft = distillateText(LABEL, { quotes: [quote(2)] });
    const [{ check }] = (await agent.ask("check_distillate", { text: draft })).check.quotes;
    expect(check.status).toBe("misplaced");

    const whole = await agent.ask("read_source", { source_id: LABEL });
    expect(whole.total_length).toBe(whole.text.length - 3);
    const spans = [found.check.match, missed.check.nearest, check.match].map((at) => at.spans[0]);
    for (const span of [...spans, passages[0].span]) {
      expect([...whole.text].slice(...span).join("")).toMatch(/^Volunteers .* spring\.?$/);
      expect(await textAt(span)).toBe([...whole.text].slice(...span).join(""));
    }
  });

  test("written on the project's template has no fault of form", async () => {
    const { distillate_template } = await agent.ask("get_project");
    const text = distillate_template
      .replace("SOURCE_ID", LABEL)
      .replace("YYYY-MM-DD", "2026-03-01")
      .replaceAll("…", "The source says nothing of this.")
      .replace(/"(its|The source’s) own words"/g, `"${SENTENCES[1]}"`)
      .replace("LOCATOR", "Workshop > paragraph 3");
    const { check } = await agent.ask("check_distillate", { text });
    expect(check).toMatchObject({ problems: [], quotes: [{ check: { status: "pass" } }] });
  });

  test("can be tried against a source that the agent uploaded, which stays a candidate", async () => {
    const upload = await agent.upload({ ...sourceFile("NEW"), "SCAN.pdf": await makeScan() });
    expect(upload).toMatchObject({ state: "done", sources_to_admit: ["NEW", "SCAN"] });
    expect(await agent.ask("check_quote", { source_id: "new", text: SENTENCES[0] })).toMatchObject({
      source: { source_id: "NEW", is_admitted: false },
      check: { status: "pass" },
    });
  });
});

describe("an idempotency key", () => {
  const notes = (text: string) => ({ files: inline({ "notes.md": text }) });

  test("makes one upload of any number of tries, side by side or one after another", async () => {
    const [key, before] = [randomUUID(), await countUploads()];
    const send = () => agent.send("upload_files", notes("One."), key);
    const together = await Promise.all([send(), send()]);
    expect(together.map(({ status }) => status).sort()).toEqual([202, 409]);
    const first = await together.find(({ ok }) => ok)!.json();
    expect(await (await send()).json()).toEqual(first);
    expect(await countUploads()).toBe(before + 1);

    const reused = agent.ask("upload_files", notes("Two."), key);
    await expect(reused).rejects.toMatchObject({ status: 422, code: "key-reused" });
    const other = await newToken(project.coordinator, "Another");
    expect((await other.ask("upload_files", notes("One."), key)).id).not.toBe(first.id);
  });

  test("is free again after a failure, a crash or a day", async () => {
    const key = randomUUID();
    const send = (more?: Input) => agent.ask("upload_files", { ...notes("One."), ...more }, key);
    const age = (minutes: number, data: object = {}) =>
      database().keyedRequest.updateMany({
        where: { key },
        data: { createdAt: new Date(Date.now() - minutes * 60_000), ...data },
      });
    await expect(send({ batch_id: "none" })).rejects.toMatchObject({ status: 404 });
    const ids = [(await send()).id];
    await age(23 * 60);
    expect((await send()).id).toBe(ids[0]);
    await age(6, { answer: null });
    ids.push((await send()).id);
    await age(25 * 60);
    ids.push((await send()).id);
    expect(new Set(ids).size).toBe(3);
    await runJobs();
  });
});

describe("a list", () => {
  const names = Array.from({ length: 120 }, (_, index) => `item-${1000 + index}`);
  const createdAt = new Date(0);

  /** Each adds rows whose dates are all alike. `first` sorts before every row that is there. */
  const LISTS: Record<string, (projectId: string, names: string[]) => Promise<unknown>> = {
    list_sources: (projectId, keys) =>
      database().source.createMany({
        data: keys.map((key) => ({ projectId, key, label: key, title: key })),
      }),
    list_batches: (projectId, all) =>
      database().batch.createMany({
        data: all.map((name) => ({
          projectId,
          name,
          seed: "",
          number: names.indexOf(name) + 1 || 999,
        })),
      }),
    list_chapters: (projectId, keys) =>
      database().chapter.createMany({
        data: keys.map((key) => ({
          projectId,
          key,
          title: key,
          ...(key !== "first" && { createdAt }),
        })),
      }),
  };

  test.each(Object.entries(LISTS))(
    "from %s has each item once, while others arrive",
    async (name, add) => {
      const { projectId, coordinator } = await newProject();
      const { ask } = await newToken(coordinator, "Reader", "viewer");
      await add(projectId, names);
      const pages: Json[] = [await ask(name)];
      await add(projectId, ["first"]);
      while (pages.at(-1).next_cursor)
        pages.push(await ask(name, { cursor: pages.at(-1).next_cursor }));

      expect(pages.map(({ items }) => items.length)).toEqual([50, 50, 20]);
      const seen = pages.flatMap(({ items }) => items).map((item) => item.title ?? item.name);
      expect(seen.sort()).toEqual(names);
      const another = name === "list_sources" ? "list_batches" : "list_sources";
      await expect(ask(another, { cursor: pages[0].next_cursor })).rejects.toMatchObject({
        status: 400,
      });
    },
  );
});

describe("a bad request", () => {
  const post = (body: string | Uint8Array, type = "application/json") => {
    return { method: "POST", body: body as string, headers: { "Content-Type": type } };
  };
  const files = (...given: object[]) => post(JSON.stringify({ files: given }));
  const file = { path: "a.md", content: "Text." };

  test.each<[string, RequestInit, number, string]>([
    ["/nowhere", {}, 404, "no such address"],
    ["/project", { method: "DELETE" }, 405, "takes GET"],
    ["/sources?page=2", {}, 400, "no query parameter “page”. It takes cursor"],
    ["/sources?cursor=2", {}, 400, "did not give it"],
    ["/sources/%E0/text", {}, 400, "percent-encoded"],
    ["/sources/OTHER/text", {}, 404, "“OTHER”"],
    ["/sources/OTHER/text?start=x", {}, 400, "start: Invalid input: expected number"],
    ["/sources/OTHER/text?start=1&start=2", {}, 400, "only once"],
    ["/uploads", post("files=a", "application/x-www-form-urlencoded"), 415, "Content-Type"],
    ["/uploads", post("{"), 400, "not JSON"],
    ["/uploads", post(Buffer.from('{"name":"café"}', "latin1")), 400, "UTF-8"],
    ["/uploads", post("[]"), 400, "JSON object"],
    ["/uploads", post('{"admit":true}'), 400, "no field “admit”"],
    ["/uploads", post(" ".repeat(13 * 2 ** 20)), 413, "as a transfer"],
    ["/uploads", files({ path: "a.md" }), 400, "files.0.content"],
    ["/uploads", files(file, file), 400, "same path"],
    ["/uploads", files({ ...file, encoding: "base64" }), 400, "a.md is not base64"],
  ])("to %s is a problem that names its cause (%#)", async (path, init, status, words) => {
    const before = await countUploads();
    const response = await rest(path, init, agent.secret);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect([response.status, await response.json()]).toMatchObject([
      status,
      {
        status,
        type: expect.stringMatching(/^\/reference#/),
        detail: expect.stringContaining(words),
      },
    ]);
    expect(await countUploads()).toBe(before);
  });
});

test("a token that has used up its minute is told how long to wait, and others go on", async () => {
  const busy = await newToken(project.coordinator, "Busy");
  for (let used = 1; used < RATE_LIMIT.requests; used += 1) await chargeRequest(busy.tokenActorId);
  expect((await busy.send("get_project")).headers.get("ratelimit")).toMatch(/;r=0;/);

  const refused = await busy.send("get_project");
  expect(refused.status).toBe(429);
  await expect(busy.connect()).rejects.toThrow(/429|Try again/);
  expect((await agent.send("get_project")).status).toBe(200);
  const later = Date.now() + Number(refused.headers.get("retry-after")) * 1000;
  expect((await chargeRequest(busy.tokenActorId, later)).RateLimit).toContain(
    `r=${RATE_LIMIT.requests - 1};`,
  );
});
