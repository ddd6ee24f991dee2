import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { RunView } from "@/lib/features/runs/read-runs";
import { itemAt } from "@/lib/text/item-at";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { notesWith } from "@/tests/support/model-replies";
import { startScriptedServer, type Turn } from "@/tests/support/scripted-server";
import { Window } from "./support/browser";
import { secondsSince, until, type Drill } from "./support/drill";
import { requireRecovered } from "./support/outage";
import { Server } from "./support/server";
import { batchFiles, setUpTeam, upload, workThrough, type Team } from "./support/team";

const WORKING: Turn = { json: notesWith(SENTENCES.slice(0, 5)) };

const DEATHS: { name: string; turn: Turn | null; words: RegExp }[] = [
  { name: "drops each call", turn: { connection: "drop" }, words: /connection to .* failed/ },
  { name: "hangs", turn: { connection: "hang" }, words: /no reply within 5 seconds/ },
  { name: "answers 502", turn: { status: 502 }, words: /answered HTTP 502/ },
  { name: "has gone", turn: null, words: /Is the server running/ },
];

function endOf({ coordinator }: Team, runId: string): Promise<RunView> {
  return until(
    "a run to end",
    async () => {
      const run = await coordinator.call("getRun", { runId });
      return !["waiting", "running"].includes(run.state) && run;
    },
    200,
  );
}

export async function deadModel(drill: Drill): Promise<void> {
  let turn = WORKING;
  let model = await startScriptedServer(() => turn);
  drill.atEnd(() => model.stop());
  const variables = {
    QUOTEGATE_MODEL: "scripted",
    QUOTEGATE_MODEL_URL: model.url,
    QUOTEGATE_MODEL_TIMEOUT_SECONDS: "5",
  };
  const server = await Server.start(drill, { variables });
  const { webPid } = server;
  const team = await setUpTeam(server);
  const window = await Window.open(drill, team.coordinator);

  for (const [at, { name, words, ...death }] of DEATHS.entries()) {
    const source = itemAt((await upload(team, sourceFile(`DRAFT-${at}`))).unpaired, 0);
    if (death.turn) turn = death.turn;
    else model.stop();
    const start = performance.now();
    const { id: runId } = await team.agent.post<{ id: string }>("/api/v1/draft-runs", {
      source_id: source.label,
      objective: "How the workshop runs",
    });

    await drill.check(`a model's server that ${name} holds up no review`, async () => {
      await workThrough(team, batchFiles(randomUUID()));
    });
    await drill.check("the run stops, and tells an agent and a person why", async () => {
      assert.equal((await endOf(team, runId)).state, "stopped");
      const seconds = secondsSince(start);
      assert.match((await team.agent.request(`/api/v1/runs/${runId}`)).toString(), words);
      await window.visit(`research/${runId}`);
      return `${await window.shows(words, `model-${at}`)} after ${seconds} s`;
    });

    turn = WORKING;
    if (!death.turn) model = await startScriptedServer(() => turn, Number(new URL(model.url).port));
    await drill.check("it resumes when the model is back", async () => {
      await window.press("Resume");
      await until("the run to finish", async () => (await endOf(team, runId)).state === "done");
    });
  }
  await drill.check("the same process goes on, and all that it acknowledged is stored", () =>
    requireRecovered(server, team, webPid),
  );
}
