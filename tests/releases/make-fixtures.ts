// `npm run fixtures`: writes what every later release must open, into a folder named for this one.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { saveModelSettings } from "@/lib/features/models/model-settings";
import { acceptInvitation } from "@/lib/features/projects/accept-invitation";
import { loadExample } from "@/lib/features/uploads/load-example";
import { asJson } from "@/lib/formats/file-text";
import { asPem } from "@/lib/formats/receipt/signature";
import { backUp } from "@/lib/platform/database/backup";
import { closeDatabase, database } from "@/lib/platform/database/client";
import { migrate } from "@/lib/platform/database/migrate";
import { serverPublicKey } from "@/lib/platform/signing-key";
import { version } from "@/package.json";
import { bundleWorker } from "@/scripts/support/bundle.mjs";
import { makeAccount, tokenOf, type TestAccount } from "@/tests/support/accounts";
import { makeDataFolder } from "@/tests/support/data-folder";
import { newToken } from "@/tests/support/doors";
import { SUGGESTION } from "@/tests/support/model-replies";
import { actingAs, runJobs } from "@/tests/support/project";
import { zippedReceipt } from "@/tests/support/receipts";
import { finished, sourceIdOf } from "@/tests/support/research";
import { startScriptedServer } from "@/tests/support/scripted-server";
import { newRequest } from "@/tests/support/tasks";
import {
  factsOf,
  FILES,
  finishGarden,
  mendOne,
  openGarden,
  PROJECTS,
  ROLES,
  type Garden,
} from "./garden";

type People = Record<(typeof ROLES)[number], TestAccount>;

async function makePeople(): Promise<People> {
  const people = {} as People;
  for (const role of ROLES) {
    const name = role[0]!.toUpperCase() + role.slice(1);
    people[role] = await makeAccount(name, role === "coordinator");
    const data = { email: `${role}@example.org` };
    await database().account.update({ where: { id: people[role].accountId }, data });
  }
  return people;
}

async function loadGarden(people: People, name: string): Promise<Garden> {
  const { projectId } = await loadExample(people.coordinator);
  const coordinator = actingAs(people.coordinator, projectId);
  await coordinator.updateProject({ name });
  for (const role of ROLES.slice(1)) {
    const link = await coordinator.inviteMember({ label: role, roles: [role] });
    await acceptInvitation(people[role], { token: tokenOf(link.path) });
  }
  await runJobs();
  return openGarden(name);
}

/** Two runs by words and rules, and one by a scripted model, which leaves a trail and a saved key. */
async function doResearch({ chapter }: Garden): Promise<void> {
  const { coordinator, chapterId } = chapter;
  const claimId = await chapter.claimId("C1");
  const constraints = { minRelevance: 0.3 };
  const set = await finished(
    coordinator.startEvidenceSet({ claimId, constraints, ...newRequest() }),
  );
  await coordinator.decideFinding({ ...set.tasks[0]!, verdict: "accepted" });
  const sourceId = await sourceIdOf(coordinator, "GARDEN-01");
  await finished(coordinator.startAttribution({ sourceId, ...newRequest() }));

  const model = await startScriptedServer(() => ({ json: { ...SUGGESTION, quotes: [] } }));
  const fields = { model: "scripted", url: model.url, key: "opens-nothing" };
  await saveModelSettings({ accountId: coordinator.accountId }, { fields });
  await finished(coordinator.startSuggestions({ chapterId, ...newRequest() }));
  model.stop();
}

/** Leaves open tasks, a comment, and a job that has not run. */
async function begin({ batch }: Garden): Promise<void> {
  await mendOne(batch);
  const { taskId } = await batch.openTask("repair");
  await batch.reviewer.addComment({ taskId, text: "Is this in the source?", ...newRequest() });
  await batch.coordinator.updateProject({ rules: { spotChecks: 3 } });
}

const folder = path.join(import.meta.dirname, version);
const dataDir = makeDataFolder();
Object.assign(process.env, { QUOTEGATE_DATA: dataDir, DATABASE_URL: "", QUOTEGATE_MODEL: "" });
await bundleWorker();
migrate();

const people = await makePeople();
const done = await loadGarden(people, PROJECTS.finished);
await doResearch(done);
await finishGarden(done);
const { secret: token } = await newToken(done.batch.coordinator, "Drafter");
const begun = await loadGarden(people, PROJECTS.begun);
await begin(begun);

const { viewer } = done.batch;
const copy = path.join(dataDir, "copy.db");
backUp(copy);
const contents = {
  [FILES.facts]: asJson({ token, finished: await factsOf(done), begun: await factsOf(begun) }),
  [FILES.database]: gzipSync(readFileSync(copy), { level: 9 }),
  [FILES.key]: asPem(serverPublicKey()),
  [FILES.batchReceipt]: await zippedReceipt(viewer, { scopeId: done.batch.batchId }),
  [FILES.chapterReceipt]: await zippedReceipt(viewer, { scopeId: done.chapter.chapterId }),
};
mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(contents))
  writeFileSync(path.join(folder, name), content);
copyFileSync(path.join(dataDir, "secret"), path.join(folder, FILES.secret));

await closeDatabase();
rmSync(dataDir, { recursive: true });
console.log(`Wrote ${folder}`);
process.exit(0);
