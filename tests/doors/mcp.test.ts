import { expect, test } from "vitest";
import { respondToMcp, TOOLS } from "@/lib/server/api/mcp";
import { API_PATHS } from "@/lib/server/api/paths";
import { useTestDatabase } from "@/tests/support/database";
import { inline, newToken, ORIGIN, useTool } from "@/tests/support/doors";
import { distillateFile, MISQUOTE, SENTENCES, sourceFile } from "@/tests/support/drafts";
import { newProject, runJobs } from "@/tests/support/project";
import { LABEL, reviewOf } from "@/tests/support/review";

useTestDatabase();

const ERAS = [
  ["legacy", { mode: "legacy" }],
  ["modern", { mode: "auto" }],
] as const;

test.each(ERAS)(
  "one agent drafts and a second rechecks, with a %s client",
  async (era, versionNegotiation) => {
    const project = await newProject();
    const { coordinator } = project;
    await coordinator.updateProject({ rules: { agentRechecks: true } });
    await coordinator.upload(sourceFile(LABEL));

    const drafter = await (await newToken(coordinator, "Drafter")).connect({ versionNegotiation });
    expect(drafter.getProtocolEra()).toBe(era);
    // A client checks each answer against the schema that the list gave it.
    const { tools } = await drafter.listTools();
    expect(tools.map(({ name }) => name)).toEqual(TOOLS.map(({ name }) => name));
    const { passages } = await useTool(drafter, "find_evidence", {
      claim: "punctures were mended",
    });
    expect(passages[0]).toMatchObject({ source_id: LABEL, text: SENTENCES[1] });
    const { check } = await useTool(drafter, "check_quote", { source_id: LABEL, text: MISQUOTE });
    expect(check.nearest.differences).toEqual(["The quote says “84”. The source says “48”."]);

    const draft = distillateFile(LABEL, { quotes: [check.repair], findings: [SENTENCES[1]] });
    const sending = { files: inline(draft), idempotency_key: "the-first-draft" };
    const { id } = await useTool(drafter, "upload_files", sending);
    expect((await useTool(drafter, "upload_files", sending)).id).toBe(id);
    await runJobs();
    const { batch_ids } = await useTool(drafter, "get_upload", { upload_id: id });

    const reader = await (await newToken(coordinator, "Reader")).connect({ versionNegotiation });
    const [{ id: recheck_id }] = (await useTool(reader, "list_rechecks")).items;
    const { fingerprint, ...recheck } = await useTool(reader, "take_recheck", { recheck_id });
    expect(recheck).toMatchObject({
      quote: SENTENCES[1],
      findings: [expect.stringContaining("Finding 1")],
      excerpts: [{ text: SENTENCES.slice(0, 3).join("\n\n") }],
    });
    const failure = { recheck_id, fingerprint, verdict: "failed" };
    await expect(useTool(reader, "answer_recheck", failure)).rejects.toThrow("Say what is wrong.");
    await useTool(reader, "answer_recheck", { ...failure, note: "It is of another year." });

    const review = reviewOf(project, batch_ids[0]);
    const { task } = await coordinator.getQuoteCard(await review.openTask("removal"));
    expect(task.history).toMatchObject([{ who: "Reader (agent)", text: "It is of another year." }]);
  },
);

test("a viewer is offered only tools that change nothing, and another site's page gets none", async () => {
  const { connect, secret } = await newToken((await newProject()).coordinator, "Board", "viewer");
  const { tools } = await (await connect()).listTools();
  expect(tools.map(({ name }) => name)).toContain("check_quote");
  expect(tools.filter(({ annotations }) => !annotations?.readOnlyHint)).toEqual([]);

  const headers = { Authorization: `Bearer ${secret}`, Origin: "https://example.org" };
  const fromPage = new Request(ORIGIN + API_PATHS.mcp, { method: "POST", headers });
  expect((await respondToMcp(fromPage)).status).toBe(403);
});
