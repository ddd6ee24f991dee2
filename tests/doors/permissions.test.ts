// Which token may do what through each door, written out from the design.
import type { Client } from "@modelcontextprotocol/client";
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { TOOLS } from "@/lib/server/api/mcp";
import { OPERATIONS } from "@/lib/server/api/operations";
import { useTestDatabase } from "@/tests/support/database";
import { holderOf, newToken, useTool, type Holder, type Input } from "@/tests/support/doors";
import { inputsFor } from "@/tests/support/door-inputs";
import { withModel } from "@/tests/support/model-work";
import { newProject } from "@/tests/support/project";
import { newReview } from "@/tests/support/review";
import { sourceFile } from "@/tests/support/drafts";
import { takeSnapshot, type Snapshot } from "@/tests/support/snapshot";

useTestDatabase();

const AGENTS_ONLY = [
  "upload_files",
  "start_transfer",
  "send_file",
  "finish_transfer",
  "list_rechecks",
  "take_recheck",
  "answer_recheck",
  "start_evidence_run",
  "start_attribution_run",
  "start_relationship_run",
  "start_draft_run",
  "cancel_run",
];

let inputs: Record<string, Input[]>;
let holders: Record<"agent" | "viewer" | "revoked" | "stranger", Holder>;
const clients: Record<string, Client> = {};
let snapshot: Snapshot;

beforeAll(async () => {
  const review = await newReview({ rules: { agentRechecks: true } });
  const other = await newProject();
  await other.coordinator.upload({ ...sourceFile("OTHER-1"), ...sourceFile("OTHER-2") });
  await other.coordinator.updateProject({ rules: { agentRechecks: true } });
  const { coordinator } = review;
  holders = {
    agent: await newToken(coordinator, "Agent"),
    viewer: await newToken(coordinator, "Board", "viewer"),
    revoked: await newToken(coordinator, "Former"),
    stranger: await newToken(other.coordinator, "Stranger"),
  };
  for (const [who, { connect }] of Object.entries(holders)) clients[who] = await connect();
  // From now on this client checks each answer against its tool's schema.
  await clients.agent!.listTools();
  await coordinator.revokeToken({ tokenId: holders.revoked.tokenActorId });
  inputs = await inputsFor(review, holders.agent);
  // So that noting a token's use is not taken for a change.
  await database().token.updateMany({ data: { lastUsedAt: new Date(Date.now() + 3_600_000) } });
  snapshot = await takeSnapshot();
}, 120_000);

// A draft cannot start without one. No run is carried out here, so it is never asked.
beforeEach(async () => void (await withModel([])));

afterEach(() => snapshot.restore());

/** "allowed", or the code of the problem. Only an allowed change may leave a trace. */
async function outcomeOf(isChange: boolean, attempt: () => Promise<string>): Promise<string> {
  const outcome = await attempt();
  if (outcome === "allowed" && isChange) await snapshot.restore();
  // On PostgreSQL every request is counted there, refused or not.
  else expect((await snapshot.changedTables()).filter((name) => name !== "RateLimit")).toEqual([]);
  return outcome;
}

function expected(name: string, input: Input) {
  const namesRecord = Object.keys(input).some((field) => field.endsWith("_id"));
  return {
    agent: "allowed",
    viewer: AGENTS_ONLY.includes(name) ? "forbidden" : "allowed",
    revoked: "unauthenticated",
    stranger: namesRecord ? "not-found" : "allowed",
  };
}

test.each(OPERATIONS)("$method $path is open to its tokens alone", async ({ name, effect }) => {
  const input = inputs[name]![0]!;
  const outcomes: Record<string, string> = {};
  for (const [who, { send }] of Object.entries({ ...holders, nobody: holderOf("") })) {
    outcomes[who] = await outcomeOf(effect !== "none", async () => {
      const response = await send(name, input);
      return response.ok ? "allowed" : (await response.json()).code;
    });
  }
  expect(outcomes).toEqual({ ...expected(name, input), nobody: "unauthenticated" });
});

test.each(TOOLS)("the tool $name is open to its tokens alone", async ({ name, effect }) => {
  const input = inputs[name]![0]!;
  const outcomes: Record<string, string> = {};
  for (const [who, client] of Object.entries(clients)) {
    outcomes[who] = await outcomeOf(effect !== "none", async () => {
      try {
        await useTool(client, name, input);
        return "allowed";
      } catch (error) {
        const { message } = error as Error;
        if (message.includes(`Tool ${name} not found`)) return "forbidden";
        return /not-found|unauthenticated/.exec(message)?.[0] ?? message;
      }
    });
  }
  expect(outcomes).toEqual(expected(name, input));
});
