import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { currentModel, describeModel } from "@/lib/features/models/current-model";
import {
  getModelSettings,
  removeModelSettings,
  saveModelSettings,
  testModelSettings,
} from "@/lib/features/models/use-cases";
import type { Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { refusal } from "@/tests/support/project";
import { configureModel, SCRIPTED_KEY, scriptedModel } from "@/tests/support/scripted-model";

useTestDatabase();

let administrator: Caller;

beforeAll(async () => {
  administrator = await makeAccount("Administrator", true);
});
beforeEach(() => configureModel(null));
afterEach(() => database().serverSetting.deleteMany());

async function workingServer() {
  const server = await scriptedModel(() => ({ json: { word: "lantern" } }));
  return { ...server, fields: { model: "scripted", url: server.settings.url } };
}

test("there is no model until one is saved, and none once it is removed", async () => {
  const { fields, requests } = await workingServer();
  expect(await currentModel(database())).toBeNull();

  await saveModelSettings(administrator, { fields: { ...fields, maxCalls: "7", replyTokens: "" } });
  expect(await describeModel(database())).toEqual({
    name: "scripted",
    maxCalls: 7,
    destination: expect.stringContaining("on this machine"),
  });
  expect(requests).toEqual([]);

  await removeModelSettings(administrator, {});
  expect(await currentModel(database())).toBeNull();
});

test("the key reaches its server, and is neither stored nor shown in the clear", async () => {
  const { fields, requests } = await workingServer();
  await saveModelSettings(administrator, { fields: { ...fields, key: SCRIPTED_KEY } });
  await saveModelSettings(administrator, { fields: { ...fields, maxCalls: "9" }, keepsKey: true });

  expect(await testModelSettings(administrator, { fields, keepsKey: true })).toMatchObject({
    works: true,
  });
  expect(requests[0]!.headers.authorization).toBe(`Bearer ${SCRIPTED_KEY}`);

  const [stored] = await database().serverSetting.findMany();
  const { sealedKey } = JSON.parse(stored!.value);
  expect(stored!.value + Buffer.from(sealedKey, "base64").toString()).not.toContain(SCRIPTED_KEY);
  const shown = await getModelSettings(administrator, {});
  expect(shown.current).toMatchObject({ hasKey: true, settings: { maxCalls: 9 } });
  expect(JSON.stringify(shown)).not.toContain(SCRIPTED_KEY);
  expect(JSON.stringify(shown)).not.toContain(sealedKey);
});

test("a saved key is never sent to another server, even by an edit of the database", async () => {
  const [first, second] = [await workingServer(), await workingServer()];
  await saveModelSettings(administrator, { fields: { ...first.fields, key: SCRIPTED_KEY } });

  const moved = { fields: second.fields, keepsKey: true };
  const refused = refusal("invalid", "The saved key is for another server");
  await expect(testModelSettings(administrator, moved)).rejects.toMatchObject(refused);
  await expect(saveModelSettings(administrator, moved)).rejects.toMatchObject(refused);

  const [stored] = await database().serverSetting.findMany();
  const value = stored!.value.replace(first.fields.url, second.fields.url);
  await database().serverSetting.updateMany({ data: { value } });
  await expect(currentModel(database())).rejects.toThrow("must enter the key again");
  expect(second.requests).toEqual([]);
});

test("a fault names its field, and a server that refuses the key says so without repeating it", async () => {
  const fields = { model: "", url: "localhost", concurrency: "0" };
  await expect(saveModelSettings(administrator, { fields })).rejects.toMatchObject(
    refusal("invalid", "“Model” must name the model. “Address” must be the server's address"),
  );

  const body = { error: { message: `Incorrect key: ${SCRIPTED_KEY}` } };
  const { settings } = await scriptedModel([{ status: 401, body }]);
  const { model, url } = settings;
  const result = await testModelSettings(administrator, {
    fields: { model, url, key: SCRIPTED_KEY },
  });
  expect(result).toEqual({ works: false, message: expect.stringContaining("key") });
  expect(result.message).not.toContain(SCRIPTED_KEY);
});

test("the environment outranks the page, which then only shows and tests it", async () => {
  const { fields } = await workingServer();
  await saveModelSettings(administrator, { fields: { ...fields, model: "saved" } });
  configureModel(await workingServer());

  expect((await currentModel(database()))?.settings.model).toBe("scripted");
  const shown = await getModelSettings(administrator, {});
  expect(shown.current).toMatchObject({ isFromEnvironment: true, hasKey: true });
  expect(JSON.stringify(shown)).not.toContain(SCRIPTED_KEY);
  expect(await testModelSettings(administrator, { fields: {} })).toMatchObject({ works: true });
  await expect(saveModelSettings(administrator, { fields })).rejects.toMatchObject(
    refusal("conflict", "environment"),
  );
});
