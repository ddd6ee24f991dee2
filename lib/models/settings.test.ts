import { expect, test } from "vitest";
import { describeDestination, settingsFromEnvironment } from "./settings";

const LOCAL = { QUOTEGATE_MODEL: "small", QUOTEGATE_MODEL_URL: "http://127.0.0.1:8080/v1" };

test("no model is configured by other programs' variables, or by empty ones", () => {
  const environment = { OPENAI_API_KEY: "a", ANTHROPIC_API_KEY: "b", QUOTEGATE_MODEL: " " };
  expect(settingsFromEnvironment(environment)).toBeNull();
});

test("a name and an address are enough", () => {
  expect(settingsFromEnvironment({ ...LOCAL, QUOTEGATE_MODEL_CONTEXT: "4096" })).toEqual({
    provider: "openai-compatible",
    model: "small",
    url: "http://127.0.0.1:8080/v1",
    timeoutSeconds: 300,
    concurrency: 2,
    maxCalls: 200,
    contextTokens: 4096,
    replyTokens: 1024,
    format: "schema",
  });
});

test("Anthropic needs a key, and no address", () => {
  const anthropic = { QUOTEGATE_MODEL: "claude", QUOTEGATE_MODEL_PROVIDER: "anthropic" };
  expect(() => settingsFromEnvironment(anthropic)).toThrow("QUOTEGATE_MODEL_KEY is needed");
  expect(settingsFromEnvironment({ ...anthropic, QUOTEGATE_MODEL_KEY: "key\n" })).toMatchObject({
    url: "https://api.anthropic.com/v1",
    key: "key",
  });
});

test.each([
  ["http://localhost:11434", "http://localhost:11434/v1"],
  ["http://localhost:11434/v1/", "http://localhost:11434/v1"],
  ["https://example.org/api/v1/chat/completions", "https://example.org/api/v1"],
])("%s is taken as %s", (given, url) => {
  expect(settingsFromEnvironment({ ...LOCAL, QUOTEGATE_MODEL_URL: given })?.url).toBe(url);
});

test.each([
  ["QUOTEGATE_MODEL", ""],
  ["QUOTEGATE_MODEL_URL", ""],
  ["QUOTEGATE_MODEL_URL", "localhost:8080"],
  ["QUOTEGATE_MODEL_URL", "https://me:hunter2@example.org/v1"],
  ["QUOTEGATE_MODEL_URL", "https://example.org/v1?key=hunter2"],
  ["QUOTEGATE_MODEL_KEY", "hunter2\nhunter2"],
  ["QUOTEGATE_MODEL_PROVIDER", "hunter2"],
  ["QUOTEGATE_MODEL_TIMEOUT_SECONDS", "5 minutes"],
  ["QUOTEGATE_MODEL_MAX_CALLS", "0"],
  ["QUOTEGATE_MODEL_REPLY_TOKENS", "16000"],
])("%s=%j is refused by name, without repeating it", (variable, value) => {
  const read = (): unknown => settingsFromEnvironment({ ...LOCAL, [variable]: value });
  expect(read).toThrow(`${variable} must`);
  expect(read).not.toThrow("hunter2");
});

test.each([
  ["http://[::1]:8080/v1", "m at http://[::1]:8080, on this machine"],
  ["https://127.0.0.1.example.org/v1", "m at https://127.0.0.1.example.org, over the network"],
  ["http://models.example/v1", "m at http://models.example, over the network, unencrypted"],
])("says where text goes for %s", (url, words) => {
  expect(describeDestination({ model: "m", url })).toBe(words);
});
