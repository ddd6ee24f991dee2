import assert from "node:assert/strict";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { MISQUOTE } from "@/tests/support/drafts";
import { Window } from "./support/browser";
import { until, type Drill } from "./support/drill";
import {
  openRepair,
  requireRecovered,
  requireRepaired,
  requireUnavailable,
} from "./support/outage";
import { Server } from "./support/server";
import { batchFiles, batchOf, setUpTeam, upload } from "./support/team";

const STOPPED = /checker stopped/;

export async function deadWorker(drill: Drill): Promise<void> {
  const orders = drill.folder();
  const [once, always] = [path.join(orders, "once"), path.join(orders, "always")];
  const preload = new URL("support/end-workers.mjs", import.meta.url).href;
  const variables = { NODE_OPTIONS: `--import=${preload}`, DRILL_ORDERS: orders };
  const server = await Server.start(drill, { variables });
  const { webPid } = server;
  const team = await setUpTeam(server);
  const checkQuote = (): Promise<unknown> =>
    team.agent.post("/api/v1/checks/quote", { source_id: "A", text: MISQUOTE });

  await drill.check("a thread that dies once with a file in hand costs nothing", async () => {
    writeFileSync(once, "");
    batchOf(await upload(team, batchFiles("FIRST")));
    assert(!existsSync(once), "No thread was ended.");
  });
  const batchId = batchOf(await upload(team, batchFiles("A")));
  await drill.check("idle threads that die are replaced", async () => {
    await checkQuote();
    writeFileSync(once, "");
    await until("the threads to be ended", () => !existsSync(once));
    await checkQuote();
  });

  const window = await Window.open(drill, team.coordinator);
  await openRepair(window, batchId);
  writeFileSync(always, "");
  writeFileSync(once, "");
  await until("the threads to be ended", () => !existsSync(once));
  await drill.check("while every thread dies, a reviewer is told", async () => {
    await window.page.keyboard.press("Enter");
    return window.shows(STOPPED, "worker");
  });
  await drill.check("so is an agent", () => requireUnavailable(checkQuote(), STOPPED));
  await drill.check("so is an uploader, for each file", async () => {
    const { state, files } = await upload(team, batchFiles("B"));
    assert.equal(state, "done");
    assert.deepEqual(
      files.rows.map(({ message }) => STOPPED.test(message)),
      [true, true],
    );
  });

  rmSync(always);
  await drill.check("afterwards the same key, request and files work", async () => {
    await window.page.keyboard.press("Enter");
    await requireRepaired(team, batchId);
    await checkQuote();
    batchOf(await upload(team, batchFiles("B")));
  });
  await drill.check("the same process goes on, and all that it acknowledged is stored", () =>
    requireRecovered(server, team, webPid),
  );
}
