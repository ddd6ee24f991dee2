// A project in which everything that a person can name or write holds awkward text.
import { randomUUID } from "node:crypto";
import path from "node:path";
import type { Browser, Page } from "@playwright/test";
import Database from "libsql";
import { SIGN_OFF_KEYS } from "@/lib/features/chapters/signing/points";
import { usesLedgerly } from "@/lib/pipelines/relations/testing";
import { AWKWARD, AWKWARD_LINE, FORMULA, MARKUP } from "@/tests/support/awkward-text";
import { distillateText, instruction, MISQUOTE, SENTENCES } from "@/tests/support/drafts";
import { expect, newVisitor } from "./fixtures";
import { emailOf, PASSWORD, visit } from "./people";
import type { TestServer } from "./server";
import { uploadFiles } from "./upload";

type Row = Record<string, string>;

const note = AWKWARD;
const SAID = `The foreman said that ${AWKWARD_LINE} uses Ledgerly.`;
const inMarkdown = (text: string) => text.replace(/[<&]/g, "\\$&");
const labelOf = (number: number) => `${FORMULA} ${number} ${AWKWARD_LINE}`;

function batchFiles(number: number, secondQuote: string, more: string[] = []) {
  const [label, heading] = [labelOf(number), inMarkdown(AWKWARD_LINE)];
  const fields = {
    id: label,
    title: note,
    author: note,
    license: note,
    url: "javascript:alert(1)",
  };
  const front = Object.entries(fields).map(([key, text]) => `${key}: ${JSON.stringify(text)}`);
  const paragraphs = [inMarkdown(SAID), ...SENTENCES, `Number ${number}.`, ...more];
  const quotes = [SAID, secondQuote, SENTENCES[2]].map((text, at) => {
    return { text, locator: `paragraph ${[1, 3, 4][at]}` };
  });
  const distillate = distillateText("LABEL", { quotes, leads: `- ${AWKWARD_LINE}` });
  return {
    [`${note} ${number}.md`]: `---\n${front.join("\n")}\n---\n\n# ${heading}\n\n${paragraphs.join("\n\n")}\n`,
    [`${AWKWARD_LINE} ${number}.distillate.md`]: distillate.replace(
      '"LABEL"',
      JSON.stringify(label),
    ),
  };
}

function chapterFiles(number: number) {
  const claims = [
    { claim_id: `${AWKWARD_LINE} 1`, text: SAID, source_id: "" },
    { claim_id: `${AWKWARD_LINE} 2`, text: note, source_id: AWKWARD_LINE },
  ];
  const text = [`# ${number} ${AWKWARD_LINE}`, `## ${AWKWARD_LINE}`, SAID].map(inMarkdown);
  return { [`chapter-${number}.md`]: text.join("\n\n"), "claims.json": JSON.stringify(claims) };
}

export class AwkwardProject {
  projectId = "";
  invitationPath = "";
  private colleague!: Page;

  constructor(
    private readonly server: TestServer,
    private readonly page: Page,
  ) {}

  /** Ids are read from the database, which is shorter than finding them on the pages. */
  rows(sql: string): Row[] {
    const db = new Database(path.join(this.server.dataDir, "quotegate.db"), { timeout: 15_000 });
    const rows = db.prepare(sql).all() as Row[];
    db.close();
    return rows;
  }

  idOf(table: string, condition = "TRUE"): string {
    return this.rows(`SELECT id FROM ${table} WHERE ${condition} ORDER BY rowid`)[0]!.id!;
  }

  async fill(browser: Browser): Promise<void> {
    await this.addPeople(browser);
    await this.addBatches();
    await this.addChapters();
    await this.addResearch();
  }

  private async post(address: string, input: object, page = this.page): Promise<Row> {
    const data = { projectId: this.projectId, requestId: randomUUID(), ...input };
    const { url } = this.server;
    const response = await page.request.post(url + address, { data, headers: { origin: url } });
    await expect(response).toBeOK();
    const output = await response.json();
    const waiting = "SELECT id FROM Job WHERE status IN ('queued', 'running')";
    await expect.poll(() => this.rows(waiting), { timeout: 60_000 }).toEqual([]);
    return output;
  }

  private call(name: string, input: object, page = this.page): Promise<Row> {
    return this.post(`/api/app/${name}`, input, page);
  }

  private openTasks(kind: string, condition = "TRUE"): Row[] {
    const open = `kind = '${kind}' AND state = 'open' AND ${condition}`;
    return this.rows(`SELECT id AS taskId, fingerprint FROM Task WHERE ${open} ORDER BY rowid`);
  }

  private async answerAll(kind: string, name: string, input: object, page = this.page) {
    await expect.poll(() => this.openTasks(kind)).not.toEqual([]);
    for (const task of this.openTasks(kind))
      await this.call(name, { ...task, note, ...input }, page);
  }

  private async addPeople(browser: Browser): Promise<void> {
    const account = (link: string, who: string) => {
      return { token: link.split("/").at(-1), name: note, email: emailOf(who), password: PASSWORD };
    };
    await this.post("/api/access/setUp", account(this.server.setupUrl, "First"));
    this.projectId = (await this.call("createProject", { name: note })).projectId!;
    await this.call("updateProject", { name: `${FORMULA} ${note}`, seedClaims: [note] });
    await this.call("updateChapterRules", { categories: [{ name: AWKWARD_LINE, words: [note] }] });
    await this.call("issueToken", { name: note, role: "agent" });
    const invite = () => this.call("inviteMember", { label: note, roles: ["reviewer", "expert"] });
    this.colleague = await newVisitor(browser);
    await this.post(
      "/api/access/joinAsNewcomer",
      account((await invite()).path!, "Second"),
      this.colleague,
    );
    this.invitationPath = (await invite()).path!;
    await visit(this.page, `/p/${this.projectId}`);
  }

  /** One is approved, and the other has a quote to repair and a flag on its source. */
  private async addBatches(): Promise<void> {
    await uploadFiles(this.page, batchFiles(1, SENTENCES[1]));
    const batchId = this.idOf("Batch");
    await this.call("renameBatch", { batchId, name: note });
    for (const [kind, name] of [
      ["locator", "waive"],
      ["warning", "acceptWarning"],
    ] as const) {
      for (const task of this.openTasks(kind)) await this.call(name, { ...task, note });
    }
    await this.answerAll("screening", "decideSourceFlag", { verdict: "harmless" });
    await this.answerAll("spotCheck", "spotCheckQuote", { verdict: "confirmed" });
    await this.answerAll("recheck", "recheckQuote", { verdict: "confirmed" }, this.colleague);
    const { fingerprint } = await this.call("getBatch", { batchId });
    await this.call("approveBatch", { batchId, fingerprint });

    await uploadFiles(
      this.page,
      batchFiles(2, `${MISQUOTE} ${AWKWARD_LINE}`, [instruction(MARKUP)]),
    );
    await this.answerAll("repair", "addComment", { text: note });
    await this.answerAll("repair", "proposeRemoval", {}, this.colleague);
    const sourceId = this.idOf("Source", "rowid = 2");
    const versionId = this.idOf("SourceVersion", `sourceId = '${sourceId}'`);
    await this.call("setSourceTier", { sourceId, tier: 2, rationale: note });
    await this.call("editSourceMetadata", { versionId, changes: { title: `${note} 2` } });
  }

  /** One is signed off, and the other is with its lead. */
  private async addChapters(): Promise<void> {
    await uploadFiles(this.page, chapterFiles(1));
    const chapterId = this.idOf("Chapter");
    const signing = async () => {
      return { chapterId, fingerprint: (await this.call("getChapter", { chapterId })).fingerprint };
    };
    await this.answerAll("gap", "handToLayer2", { type: "factual" });
    await this.answerAll("manualPass", "signCategory", {});
    await this.call("closeLayer1", await signing());
    for (const { id: claimId } of this.rows("SELECT id FROM Claim")) {
      const { claim } = (await this.call("getClaim", { claimId })) as unknown as { claim: Row };
      const verdict = {
        claimId,
        fingerprint: claim.judgementFingerprint,
        status: "accurate",
        note,
      };
      await this.call("judgeClaim", verdict, this.colleague);
    }
    await this.call(
      "signOffChapter",
      { ...(await signing()), points: SIGN_OFF_KEYS, note },
      this.colleague,
    );

    await uploadFiles(this.page, chapterFiles(2));
    const claimId = this.idOf("Claim", `chapterId != '${chapterId}'`);
    await this.call("flagClaim", { claimId, note }, this.colleague);
  }

  private async addResearch(): Promise<void> {
    const found = JSON.stringify([{ organization: AWKWARD_LINE, quote: SAID }]);
    const candidates = { fileName: `${note}.json`, base64: Buffer.from(found).toString("base64") };
    const spec = usesLedgerly();
    await this.call("startEvidenceSet", { claim: SAID, constraints: { minRelevance: 0.3 } });
    await this.call("startAttribution", { sourceId: this.idOf("Source") });
    await this.call("startRelations", { spec, pages: { sources: "admitted" }, candidates });
    await this.call("saveRelationTemplate", { name: note, spec });
  }
}
