import { expect, test, vi } from "vitest";
import { type ScriptedRequest, scriptedModel, type Turn } from "@/tests/support/scripted-model";
import { ask } from "./ask";
import { askInParts, type Work } from "./ask-in-parts";
import { Model } from "./model";
import { ModelRun, type Progress } from "./run";
import { type Capital, capitalQuestion, PARIS } from "./testing";

function workOn(groups: string[][]): Work<string, Capital> {
  const { prompt } = capitalQuestion();
  return {
    step: "Naming",
    groups,
    questionFor: (items) => capitalQuestion({ prompt: { ...prompt, data: items } }),
  };
}

function echo({ data }: ScriptedRequest): Turn {
  return { json: { city: (data as string[]).join("") } };
}

test("runs that share a model share its cap on concurrent calls", async () => {
  const held: (() => void)[] = [];
  const { startRun } = await scriptedModel(
    () => new Promise((resolve) => held.push(() => resolve(PARIS))),
    { concurrency: 2 },
  );
  const runs = [startRun(), startRun(), startRun()];
  const answers = Promise.all(runs.map((run) => ask(run, capitalQuestion())));

  await vi.waitUntil(() => held.length === 2, 20_000);
  expect(runs.map(({ usage }) => usage.calls)).toEqual([1, 1, 0]);
  held[0]!();
  await vi.waitUntil(() => held.length === 3, 20_000);
  for (const release of held) release();

  expect(await answers).toMatchObject([{ ok: true }, { ok: true }, { ok: true }]);
});

test("a run stops at its budget, and resumes without asking anything twice", async () => {
  const { startRun, trail, requests } = await scriptedModel(echo, { maxCalls: 2 });
  const work = workOn([["a"], ["b"], ["c"]]);

  await expect(askInParts(startRun(), work)).rejects.toMatchObject({ kind: "budget" });
  expect(trail).toHaveLength(2);
  const resumed = startRun({ earlierCalls: JSON.parse(JSON.stringify(trail)) });
  const parts = await askInParts(resumed, work);

  expect(parts).toMatchObject(["a", "b", "c"].map((city) => ({ answer: { value: { city } } })));
  expect(requests).toHaveLength(3);
  expect(resumed.usage).toMatchObject({ calls: 1, reused: 2 });
});

test("a run resumes in the middle of a repair", async () => {
  const script = [{ json: { city: "Lyon" } }, { status: 401 }, PARIS];
  const { startRun, trail, requests } = await scriptedModel(script);
  await expect(ask(startRun(), capitalQuestion())).rejects.toThrow("401");

  const answer = await ask(startRun({ earlierCalls: trail }), capitalQuestion());

  expect(answer).toMatchObject({ ok: true, attempts: 2 });
  expect(requests[2]!.messages).toEqual(requests[1]!.messages);
});

test("a trail is not reused for other data, another prompt version or another model", async () => {
  const { startRun, trail, requests, settings } = await scriptedModel(() => PARIS);
  const { prompt } = capitalQuestion();
  await ask(startRun(), capitalQuestion());
  const options = { earlierCalls: [...trail] };

  await ask(startRun(options), capitalQuestion({ prompt: { ...prompt, data: { a: 1 } } }));
  await ask(startRun(options), capitalQuestion({ prompt: { ...prompt, version: 4 } }));
  await ask(new ModelRun(new Model({ ...settings, model: "other" }), options), capitalQuestion());

  expect(requests).toHaveLength(4);
});

test("a rejected key stops the calls that were waiting", async () => {
  const { startRun, requests } = await scriptedModel(() => ({ status: 401 }), { concurrency: 1 });

  await expect(askInParts(startRun(), workOn([["a"], ["b"], ["c"]]))).rejects.toThrow("401");
  expect(requests).toHaveLength(1);
});

test("cancelling ends a call in flight, and one that waits behind another run's", async () => {
  const { startRun, requests, trail } = await scriptedModel(() => ({ connection: "hang" }), {
    concurrency: 1,
  });
  const [first, second] = [new AbortController(), new AbortController()];
  const inFlight = ask(startRun({ signal: first.signal }), capitalQuestion());
  const waiting = ask(startRun({ signal: second.signal }), capitalQuestion());
  await vi.waitUntil(() => requests.length === 1, 20_000);

  second.abort(new Error("Second cancelled."));
  await expect(waiting).rejects.toThrow("Second cancelled.");
  first.abort(new Error("First cancelled."));
  await expect(inFlight).rejects.toThrow("First cancelled.");
  expect(requests).toHaveLength(1);
  expect(trail).toMatchObject([{ reply: null, problems: ["It was cancelled."] }]);
});

test("cancelling ends a wait", async () => {
  const { settings } = await scriptedModel([{ status: 429, headers: { "retry-after": "110" } }]);
  const controller = new AbortController();
  const onCall = (): void => void setImmediate(() => controller.abort(new Error("Cancelled.")));
  const run = new ModelRun(new Model(settings), { signal: controller.signal, onCall });

  await expect(ask(run, capitalQuestion())).rejects.toThrow("Cancelled.");
});

test.each<[string, Turn]>([
  ["the context", { status: 413 }],
  ["the reply", { text: '{"city": "', ending: "cut-off" }],
])("a group that is too much for %s is halved, in order, with progress", async (_, tooMuch) => {
  const { startRun } = await scriptedModel((request) => {
    const items = request.data as string[];
    return items.length > 2 || items.includes("z") ? tooMuch : echo(request);
  });
  const progress: Progress[] = [];
  const run = startRun({ onProgress: (report) => progress.push(report) });

  const parts = await askInParts(run, workOn([[..."abcde"], ["z"]]));

  const outcomes = parts.map(({ items, answer }) => `${items.join("")} ${answer.ok}`);
  expect(outcomes).toEqual(["ab true", "c true", "de true", "z false"]);
  expect([progress[0], progress.at(-1)]).toEqual([
    { step: "Naming", done: 0, total: 6 },
    { step: "Naming", done: 6, total: 6 },
  ]);
});

test("a group is not halved when only its repair was cut off", async () => {
  const script: Turn[] = [{ json: { city: "Lyon" } }, { text: "{", ending: "cut-off" }];
  const { startRun } = await scriptedModel(script);

  const parts = await askInParts(startRun(), workOn([["a", "b"]]));

  expect(parts).toMatchObject([{ items: ["a", "b"], answer: { lastValue: { city: "Lyon" } } }]);
});
