import { parse } from "csv-parse/sync";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { instruction } from "@/tests/support/drafts";
import { newProject, refusal, runJobs, type TestProject } from "@/tests/support/project";
import { asFile, finished, sourceIdOf } from "@/tests/support/research";
import { ARTICLE } from "@/tests/support/research-cases";
import { bytesOf } from "@/tests/support/review";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";
import { lastDecision, newRequest, findTasks } from "@/tests/support/tasks";

useTestDatabase();

const TRANSCRIPT = [
  "Foreman: We mended 48 punctures this spring.",
  "Treasurer: The rent is paid until June. Every spanner came back. Nobody expected a queue.",
].join("\n\n");

const INVENTED = {
  claim_text: "We will double our prices.",
  quotation_type: "direct_quote",
  original_wording: "We will double our prices.",
  speaker: "the treasurer",
};

let project: TestProject;

beforeAll(async () => {
  project = await newProject();
  await project.coordinator.upload({ "NEWS.md": ARTICLE, "MINUTES.md": TRANSCRIPT });
});
beforeEach(() => configureModel(null));

async function attribute(input: object = {}) {
  const { reviewer } = project;
  const sourceId = await sourceIdOf(reviewer, "NEWS");
  return finished(reviewer.startAttribution({ sourceId, ...input, ...newRequest() }));
}

async function exported(runId: string) {
  const { content } = await project.viewer.exportAttribution({ runId, format: "json" });
  return JSON.parse(content as string);
}

test("only what is in doubt waits for a person, unless the risk is high", async () => {
  const { runId, tasks } = await attribute();
  expect(tasks.map(({ state }) => state)).toEqual(["retired", "retired", "retired", "open"]);
  const waiting = await project.viewer.getAttribution({ runId, status: "waiting", page: 1 });
  expect(waiting.counts).toEqual({ waiting: 1, accepted: 3, dropped: 0 });
  expect(waiting.findings.rows).toMatchObject([{ body: { claim: { confidence: "ambiguous" } } }]);

  const highRisk = await attribute({ isHighRisk: true });
  expect(highRisk.tasks.map(({ state }) => state)).toEqual(["open", "open", "open", "open"]);
});

test("direct quotes go through the quote check against the record, and a changed number waits", async () => {
  const { runId, tasks } = await attribute({
    recordId: await sourceIdOf(project.viewer, "MINUTES"),
  });
  const { claims } = await exported(runId);
  expect(claims.map(({ record_check }: never) => record_check)).toEqual([
    "fail",
    null,
    "pass",
    "pass",
  ]);
  expect(tasks[0]!.state).toBe("open");
  const { finding } = await project.viewer.getAttributionCard(tasks[0]!);
  expect(finding.body).toMatchObject({ check: { nearest: { changes: ["number"] } } });
});

test("a corrected speaker takes the listed name and role, is exported, and can be undone", async () => {
  const { reviewer } = project;
  const { runId, tasks } = await attribute({ speakers: "Head Mechanic: runs the benches" });
  await reviewer.correctAttribution({ ...tasks[3]!, speaker: "head mechanic" });
  await reviewer.decideFinding({ ...tasks[0]!, verdict: "dropped" });

  const { claims } = await exported(runId);
  expect(claims.map(({ claim_id }: never) => claim_id)).toEqual(["claim-2", "claim-3", "claim-4"]);
  expect(claims[2]).toMatchObject({
    speaker: "Head Mechanic",
    speaker_role: "runs the benches",
    attribution_confidence: "implied",
    status: "accepted",
    decided_by: "Reviewer",
  });
  await reviewer.undoFindingDecision(await lastDecision(reviewer, tasks[3]!));
  expect((await exported(runId)).claims[2]).toMatchObject({ status: "waiting" });
});

test("after two retries a model's invented quote goes to a person, who can only use the source's words", async () => {
  const server = await scriptedModel(() => ({
    json: {
      claims: [
        {
          ...INVENTED,
          claim_id: "1",
          speaker_role: null,
          source_location: "",
          context_window: "",
          attribution_confidence: "explicit",
          attribution_evidence: "",
        },
      ],
    },
  }));
  configureModel(server);
  const { reviewer } = project;
  const { runId, tasks } = await attribute();
  expect(server.requests).toHaveLength(3);
  expect(tasks).toMatchObject([{ state: "open" }]);
  expect(JSON.stringify(await reviewer.getRunQueue({ runId }))).not.toContain("double");

  const task = { ...tasks[0]!, speaker: "the treasurer" };
  const needsWords = refusal("invalid", "Select the right ones");
  await expect(reviewer.decideFinding({ ...task, verdict: "accepted" })).rejects.toMatchObject(
    needsWords,
  );
  await expect(reviewer.correctAttribution(task)).rejects.toMatchObject(needsWords);
  const start = ARTICLE.replace("# ", "").indexOf("Every spanner");
  await reviewer.correctAttribution({
    ...task,
    words: { span: [start, start + 23], type: "direct_quote" },
  });
  expect(await exported(runId)).toMatchObject({
    claims: [{ original_wording: "Every spanner came back", speaker: "the treasurer" }],
    rejected: [],
  });
});

test("uploaded output gets the same checks, under the method's second set of names too", async () => {
  const real = {
    quotation_type: "verbatim",
    original_quote: "Every spanner came back",
    attributed_to: "the treasurer",
  };
  const { runId } = await attribute({ output: asFile("claims.json", [real, INVENTED]) });
  expect(await exported(runId)).toMatchObject({
    method: "outside",
    claims: [{ quotation_type: "direct_quote" }],
    rejected: [{ problems: [{ code: "not-found" }] }],
  });
});

test("paraphrases go on to Layer 1 as claims that cite the source, once however often they are sent", async () => {
  const { reviewer } = project;
  const { runId, tasks } = await attribute();
  const { chapterId } = await reviewer.sendParaphrasesToLayer1({ runId });
  expect(await reviewer.sendParaphrasesToLayer1({ runId })).toEqual({ chapterId });
  await runJobs();
  const listed = JSON.stringify(await reviewer.listClaims({ chapterId, page: 1 }));
  expect(listed).toMatch(/treasurer: the rent is paid until June.*NEWS/);
  expect(listed).not.toContain("spanner");

  await reviewer.decideFinding({ ...tasks[1]!, verdict: "dropped" });
  await expect(reviewer.sendParaphrasesToLayer1({ runId })).rejects.toMatchObject(
    refusal("conflict"),
  );
});

test("a quote that is cut from its condition waits for a person, and the table says why", async () => {
  const said = "“If the steel arrives, we open the bridge in June,” the foreman said.";
  await project.coordinator.upload({ "STEEL.md": said });
  const words = "we open the bridge in June";
  const claim = { ...INVENTED, claim_text: words, original_wording: words, speaker: "the foreman" };
  const sourceId = await sourceIdOf(project.viewer, "STEEL");
  const { runId, tasks } = await attribute({
    sourceId,
    output: asFile("reply.json", { claims: [claim] }),
  });
  expect(tasks).toMatchObject([{ state: "open" }]);

  const csv = await bytesOf(await project.viewer.exportAttribution({ runId, format: "csv" }));
  expect(parse(csv, { columns: true, bom: true })).toMatchObject([
    {
      context_window: said,
      attribution_evidence: expect.stringContaining("the foreman"),
      review_reasons: expect.stringMatching(/\bif\b/i),
    },
  ]);
});

test("what is found in a flagged source waits for a person, until the flag is judged harmless", async () => {
  const { coordinator, viewer } = project;
  const said = "“Every spanner came back,” the treasurer said.";
  await coordinator.upload({ "PLANTED.md": `${said}\n\n${instruction("workshop")}` });
  const sourceId = await sourceIdOf(viewer, "PLANTED");
  const { tasks } = await attribute({ sourceId });
  expect(tasks).toMatchObject([{ state: "open" }]);
  expect(await viewer.getAttributionCard(tasks[0]!)).toMatchObject({ isSourceFlagged: true });

  for (const flag of await findTasks({ sourceId })) {
    await coordinator.decideSourceFlag({ ...flag, verdict: "harmless" });
  }
  expect((await attribute({ sourceId })).tasks).toMatchObject([{ state: "retired" }]);
});
