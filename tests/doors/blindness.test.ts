import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { OPERATIONS } from "@/lib/server/api/operations";
import { useTestDatabase } from "@/tests/support/database";
import { inputsFor } from "@/tests/support/door-inputs";
import { newToken, useTool, type Holder, type Input } from "@/tests/support/doors";
import { quote } from "@/tests/support/drafts";
import { newReview } from "@/tests/support/review";
import { takeSnapshot } from "@/tests/support/snapshot";
import { confirming, failing, newRequest, reopened } from "@/tests/support/tasks";

useTestDatabase();

const SPOT_NOTE = "marker-in-a-spot-check";
const MARKERS = [SPOT_NOTE, "marker-in-a-comment", "marker-in-a-waiver"] as const;
/** What differs between two runs of the same steps. */
const IDS_AND_TIMES = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\dT[\d:.]+Z/g;

async function textOf(response: Response): Promise<string> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.headers.get("content-disposition")?.includes('.zip"')) return strFromU8(bytes);
  return Object.values(unzipSync(bytes))
    .map((file) => strFromU8(file))
    .join();
}

/** Every answer and every refusal of both doors. Answering the recheck is what ends the blindness. */
async function readEverything(holder: Holder, inputs: Record<string, Input[]>) {
  const client = await holder.connect();
  const texts: Record<string, string> = {};
  for (const { name, isRestOnly } of OPERATIONS.filter(({ name }) => name !== "answer_recheck")) {
    const answers: string[] = [];
    for (const input of inputs[name]!) {
      answers.push(await textOf(await holder.send(name, input)));
      if (!isRestOnly)
        answers.push(await useTool(client, name, input).then(JSON.stringify, String));
    }
    texts[name] = answers.join("\n").replace(IDS_AND_TIMES, "");
  }
  return texts;
}

test("no route or tool tells a failed spot-check from a confirmed one while its recheck is open", async () => {
  // With one quote, the spot-check and the recheck fall on the same words.
  const quotes = [quote(1, { locator: "Workshop > paragraph 9" })];
  const review = await newReview({ quotes, rules: { agentRechecks: true } });
  const { coordinator, lead, batchId } = review;
  await coordinator.waive({ ...(await review.openTask("locator")), note: MARKERS[2] });
  const agent = await newToken(coordinator, "Reader");
  const viewer = await newToken(coordinator, "Board", "viewer");
  const inputs = await inputsFor(review, agent);
  const spotCheck = await review.openTask("spotCheck");
  await lead.addComment({ taskId: spotCheck.taskId, text: MARKERS[1], ...newRequest() });
  const snapshot = await takeSnapshot();

  async function seenAfter(answer: typeof confirming | typeof failing) {
    await snapshot.restore();
    await lead.spotCheckQuote(answer(await reopened(spotCheck), SPOT_NOTE));
    for (const repair of await review.openTasks("repair")) {
      await lead.proposeRemoval({ ...repair, note: SPOT_NOTE });
    }
    await coordinator.sendBackBatch({ batchId, note: "Look again.", ...newRequest() });
    return [await readEverything(viewer, inputs), await readEverything(agent, inputs)];
  }
  const whenConfirmed = await seenAfter(confirming);
  const whenFailed = await seenAfter(failing);
  expect(whenFailed).toEqual(whenConfirmed);
  for (const marker of MARKERS) expect(JSON.stringify(whenFailed)).not.toContain(marker);

  await agent.ask("answer_recheck", inputs.answer_recheck![0]);
  await coordinator.sendBackBatch({ batchId, note: "Look once more.", ...newRequest() });
  const afterwards = await textOf(await viewer.send("get_batch", { batch_id: batchId }));
  expect(afterwards).toContain(SPOT_NOTE);
  expect(afterwards).toContain(MARKERS[2]);
});
