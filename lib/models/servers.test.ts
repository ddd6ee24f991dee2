import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { SCRIPTED_KEY, scriptedModel, type Turn } from "@/tests/support/scripted-model";
import { ask } from "./ask";
import { PROVIDERS } from "./settings";
import { capitalQuestion, PARIS } from "./testing";
import { tryModel } from "./try-model";

function refusal(status: number, message: string, more: object = {}): Turn {
  return { status, body: { type: "error", error: { type: "error", message, ...more } } };
}

describe.each(PROVIDERS)("a failing server, over the %s protocol", (provider) => {
  test.each([408, 429, 500, 502, 503, 529])("is asked again after HTTP %i", async (status) => {
    const { startRun, trail } = await scriptedModel([refusal(status, "Busy"), PARIS], { provider });

    expect(await ask(startRun(), capitalQuestion())).toMatchObject({ ok: true, attempts: 1 });
    expect(trail).toMatchObject([
      { retry: 0, reply: null, problems: [`The model's server answered HTTP ${status}: "Busy".`] },
      { retry: 1, problems: [] },
    ]);
  });

  test("is given twice as long each time, and then given up", async () => {
    const { startRun, waits } = await scriptedModel(() => ({ status: 503 }), { provider });

    await expect(ask(startRun(), capitalQuestion())).rejects.toMatchObject({
      kind: "unavailable",
      message: "The model's server answered HTTP 503. It was tried 5 times.",
    });
    expect(waits.map((wait) => Math.ceil(Math.log2(wait / 1000)) + 1)).toEqual([1, 2, 3, 4]);
  });

  test("is asked again after a dropped connection", async () => {
    const { startRun, trail } = await scriptedModel([{ connection: "drop" }, PARIS], { provider });

    expect(await ask(startRun(), capitalQuestion())).toMatchObject({ ok: true });
    expect(trail[0]!.problems[0]).toMatch(/connection to http:.* failed/);
  });

  test.each([
    [refusal(401, "Bad key"), "does not accept the key"],
    [refusal(403, "No"), "Check that the key may use scripted"],
    [refusal(404, "No such model"), "the model's name, scripted"],
    [refusal(402, "Pay"), "credit"],
    [refusal(429, "You exceeded your quota", { code: "insufficient_quota" }), "credit"],
    [{ status: 400, body: { error: "Ollama says it so" } }, '"Ollama says it so"'],
    [{ status: 422, body: { detail: "FastAPI says it so" } }, '"FastAPI says it so"'],
    [{ status: 405, body: "<html>Not allowed</html>" }, "answered HTTP 405."],
    [{ status: 200, body: "<html>Sign in</html>" }, `does not speak the ${provider} protocol`],
  ])("stops the run at once on %j", async (turn, advice) => {
    const { startRun, requests } = await scriptedModel([turn, PARIS], { provider });

    await expect(ask(startRun(), capitalQuestion())).rejects.toMatchObject({
      kind: "rejected",
      message: expect.stringContaining(advice),
    });
    expect(requests).toHaveLength(1);
  });

  test("cannot send the text or the key on to another server", async () => {
    const other = await scriptedModel([PARIS], { provider });
    const headers = { location: `${other.settings.url}/messages` };
    const { startRun } = await scriptedModel([{ status: 307, headers }], { provider });

    await expect(ask(startRun(), capitalQuestion())).rejects.toThrow("never sent on");
    expect(other.requests).toEqual([]);
  });

  test("gets the key in a header, and cannot echo it into a trail or an error", async () => {
    const script = [
      { text: `You sent ${SCRIPTED_KEY}` },
      refusal(500, `Header: ${SCRIPTED_KEY}`),
      refusal(403, `Neither ${SCRIPTED_KEY} nor sk-scrip********cdef will do`),
    ];
    const { startRun, trail, requests } = await scriptedModel(script, { provider });
    const run = startRun();

    const error: unknown = await ask(run, capitalQuestion()).catch((thrown: unknown) => thrown);

    const { authorization, "x-api-key": anthropicKey } = requests[0]!.headers;
    expect(authorization ?? `Bearer ${anthropicKey}`).toBe(`Bearer ${SCRIPTED_KEY}`);
    expect(String(error)).toContain("Neither [key] nor [key] will do");
    expect(trail).toHaveLength(3);
    expect(inspect([error, trail, run], { depth: null })).not.toContain("sk-scrip");
  });
});

describe("Retry-After", () => {
  test.each([
    [{ "retry-after": "7" }, 7_000],
    [{ "retry-after": "7", "retry-after-ms": "6500" }, 6_500],
    [{ "retry-after": "Wed, 21 Oct 2015 07:28:30 GMT" }, 30_000],
    [{ "retry-after": "Wed, 21 Oct 2015 07:00:00 GMT" }, 0],
  ])("is obeyed as %j", async (headers, wait) => {
    const { startRun, waits } = await scriptedModel([{ status: 429, headers }, PARIS]);
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.parse("2015-10-21T07:28:00Z"));

    await ask(startRun(), capitalQuestion()).finally(() => now.mockRestore());

    expect(waits).toEqual([wait]);
  });

  test("stops the run when it is too long to wait for", async () => {
    const { startRun } = await scriptedModel([{ status: 429, headers: { "retry-after": "3600" } }]);

    await expect(ask(startRun(), capitalQuestion())).rejects.toThrow("wait 60 minutes");
  });
});

test("a server that never answers is timed out, and tried once more", async () => {
  const { startRun } = await scriptedModel(() => ({ connection: "hang" }), { timeoutSeconds: 1 });

  await expect(ask(startRun(), capitalQuestion())).rejects.toThrow(
    "The model gave no reply within 1 second. It was tried 2 times.",
  );
});

test.each([
  ["too-long", refusal(400, "Too much.", { code: "context_length_exceeded" })],
  ["too-long", refusal(400, "prompt is too long: 210000 tokens > 200000 maximum")],
  ["too-long", refusal(400, "the request exceeds the available context size")],
  [
    "too-long",
    refusal(400, "'max_completion_tokens' is too large. The maximum context length is 8"),
  ],
  ["too-long", { status: 413 }],
  ["refused", refusal(400, "The prompt was filtered.", { code: "content_filter" })],
])("one question is given up as %s, and the run goes on, after %j", async (reason, turn) => {
  const { startRun } = await scriptedModel([turn, PARIS]);
  const run = startRun();

  expect(await ask(run, capitalQuestion())).toMatchObject({ ok: false, reason });
  expect(await ask(run, capitalQuestion())).toMatchObject({ ok: true });
});

describe("a server's dialect", () => {
  test("is a strict schema at first, where the schema allows", async () => {
    const { startRun, requests } = await scriptedModel([PARIS, PARIS]);
    const loose = z.object({ city: z.string(), note: z.string().optional() });

    await ask(startRun(), capitalQuestion());
    await ask(startRun(), capitalQuestion({ schema: loose }));

    expect(requests.map(({ body }) => body.response_format?.json_schema)).toMatchObject([
      { strict: true, schema: { required: ["city"], additionalProperties: false } },
      { strict: false },
    ]);
  });

  test("steps down to JSON and then text, and is remembered", async () => {
    const { startRun, requests, waits } = await scriptedModel(({ body }) =>
      body.response_format ? refusal(400, "response_format is not supported") : PARIS,
    );

    expect(await ask(startRun(), capitalQuestion())).toMatchObject({ ok: true, attempts: 1 });
    await ask(startRun(), capitalQuestion());

    const formats = requests.map(({ body }) => body.response_format?.type);
    expect(formats).toEqual(["json_schema", "json_object", undefined, undefined]);
    expect(waits).toEqual([]);
  });

  test("does not step down twice for two calls that met the same complaint", async () => {
    const { startRun, model } = await scriptedModel(({ body }) =>
      body.response_format?.json_schema ? refusal(400, "json_schema is not supported") : PARIS,
    );

    await Promise.all([1, 2].map(() => ask(startRun(), capitalQuestion())));

    expect(model.dialect.format).toBe("json");
  });

  test("drops the fields that OpenAI's reasoning models refuse", async () => {
    const { startRun, requests } = await scriptedModel(({ body }) => {
      if ("max_tokens" in body) return refusal(400, "Use 'max_completion_tokens' instead.");
      return "temperature" in body ? refusal(400, "'temperature' does not support 0") : PARIS;
    });

    expect(await ask(startRun(), capitalQuestion())).toMatchObject({ ok: true });
    expect(requests[2]!.body.max_completion_tokens).toBe(4096);
  });

  test("is Anthropic's own structured output where the model has it, and else text", async () => {
    const script = [refusal(400, "output_config.format: not supported"), PARIS];
    const settings = { provider: "anthropic", model: "claude-sonnet-4-5" } as const;
    const { startRun, requests } = await scriptedModel(script, settings);

    expect(await ask(startRun(), capitalQuestion())).toMatchObject({ ok: true });
    expect(requests[0]!.body).toHaveProperty("output_config.format.type", "json_schema");
    expect(requests[1]!.body).not.toHaveProperty("output_config");
  });
});

test("trying a model says that it works, or why not", async () => {
  const wrong = { json: { word: "lamp" } };
  const script = [{ json: { word: "lantern" } }, wrong, wrong, refusal(401, "No")];
  const { model } = await scriptedModel(script);

  const results = [await tryModel(model), await tryModel(model), await tryModel(model)];

  expect(results).toEqual([
    { works: true, message: expect.stringContaining("on this machine") },
    { works: false, message: expect.stringContaining("could not repeat one word") },
    { works: false, message: expect.stringContaining("does not accept the key") },
  ]);
});
