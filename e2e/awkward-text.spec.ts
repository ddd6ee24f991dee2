// People's text stays text on its way out: in pages, headers, logs, file names and spreadsheets.
import type { APIResponse, Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { downloads } from "@/lib/server/downloads";
import { AWKWARD, FORMULA, MARKUP, REVERSED_WORD } from "@/tests/support/awkward-text";
import { expectAccessibleEverywhere } from "./support/accessible";
import { AwkwardProject } from "./support/awkward-project";
import { expect, newVisitor, withServer } from "./support/fixtures";
import { fixedPages, pagesOfRecords } from "./support/pages";
import { visit } from "./support/people";
import { logOf } from "./support/server";

const test = withServer(() => ({ env: { QUOTEGATE_LOG_LEVEL: "debug" } }));

/** What a terminal or a file manager obeys. */
const OBEYED = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** Elements that people's text made, and words of ours that it turned round. */
function faultsOn(page: Page): Promise<string[]> {
  return page.evaluate(
    (meantReversed) => {
      const made = document.querySelectorAll('[data-awkward], [href^="javascript:"]');
      const faults = [...made].map((element) => element.outerHTML);
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const boxAt = (offset: number) => {
          const range = new Range();
          range.setStart(text, offset);
          range.setEnd(text, offset + 1);
          return range.getBoundingClientRect();
        };
        if (!text.parentElement!.checkVisibility()) continue;
        // The person's own override is meant for what they wrote after it.
        const ours = [...text.textContent!.matchAll(/[A-Za-z]{2,}/g)].filter(([word]) => {
          return !meantReversed.some((own) => own.includes(word));
        });
        const turned = ours.find(({ index }) => {
          const [first, second] = [boxAt(index), boxAt(index + 1)];
          return first.top === second.top && first.left > second.left;
        });
        if (turned)
          faults.push(`“${turned[0]}” is reversed in: ${text.parentElement!.textContent}`);
      }
      return faults;
    },
    [REVERSED_WORD, "uses Ledgerly"],
  );
}

function inputsOfDownloads(project: AwkwardProject): Record<keyof typeof downloads, object[]> {
  const inEachFormat = (input: object) =>
    ["json", "csv", "xlsx", "md"].map((format) => ({ ...input, format }));
  const ofRun = (kind: string) => inEachFormat({ runId: project.idOf("Run", `kind = '${kind}'`) });
  const [batchId, chapterId] = [project.idOf("Batch"), project.idOf("Chapter")];
  const receipts = [{ scopeId: batchId }, { scopeId: chapterId }];
  return {
    exportAttribution: ofRun("attribution"),
    exportAuditLog: [{ as: "csv" }, { as: "jsonl" }],
    exportBatch: ["approved", "drafts"].map((what) => ({ batchId, what })),
    exportChangeLog: inEachFormat({ chapterId }),
    exportChapter: [{ chapterId, format: "md" }],
    exportClaimRecords: ["claims", "flags", "citations"].map((file) => ({ chapterId, file })),
    exportEvidenceSet: ofRun("evidence"),
    exportLayer2: inEachFormat({}),
    exportReceipt: receipts,
    exportReceiptReport: receipts,
    exportRelations: ofRun("relations"),
    readingFile: project.rows("SELECT readingId FROM SourceVersion LIMIT 1"),
    sourceFile: project.rows("SELECT id AS versionId FROM SourceVersion"),
    uploadedFile: project.rows("SELECT id AS uploadFileId FROM UploadFile"),
  };
}

function expectInertContent(name: string, bytes: Uint8Array): void {
  const text = () => strFromU8(bytes);
  if (/\.(zip|xlsx|docx)$/.test(name)) {
    for (const [path, member] of Object.entries(unzipSync(bytes))) {
      expect.soft(path, name).toMatch(/^[\w[][\p{L}\p{N}_./[\]-]*$/u);
      expect.soft(path.split("/"), name).not.toContain("..");
      expectInertContent(path, member);
    }
  } else if (name.endsWith(".csv")) {
    // The parser throws if a line break or a comma has given one row more cells than another.
    const cells = (parse(text(), { bom: true }) as string[][]).flat();
    expect
      .soft(
        cells.filter((cell) => /^\s*[=+@]/.test(cell)),
        name,
      )
      .toEqual([]);
  } else if (/\.(xml|html)$/.test(name)) {
    expect.soft(text(), name).not.toMatch(/<b data-awkward|<f>|href="javascript:/);
    // eslint-disable-next-line no-control-regex -- Office refuses a file that holds one of these.
    expect.soft(text(), name).not.toMatch(/[\0-\x08\x0e-\x1f]/);
  } else if (name.endsWith(".json")) {
    JSON.parse(text());
  }
}

/** Returns the name under which a browser saves it. */
function expectInertHeaders(response: APIResponse): string {
  const { "content-disposition": disposition = "", ...others } = response.headers();
  expect(others).not.toHaveProperty("x-awkward");
  expect(others).toMatchObject({ "content-type": "application/octet-stream" });
  expect(disposition).toMatch(/^attachment; filename="[\w .-]+"; filename\*=UTF-8''[%\da-f]+$/);
  const name = decodeURIComponent(disposition.split("''")[1]!);
  expect.soft(name).not.toMatch(OBEYED);
  expect.soft(name).not.toMatch(/[/\\]/);
  return name;
}

test("awkward text in every name, note and file stays text", async ({ page, browser, server }) => {
  test.slow();
  const project = new AwkwardProject(server, page);
  await project.fill(browser);

  await test.step("pages, which also pass axe while they are full", async () => {
    const addresses = [...fixedPages(project.projectId), ...pagesOfRecords(project)];
    let showingIt = 0;
    for (const address of addresses) {
      await visit(page, address);
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
      expect.soft(await faultsOn(page), address).toEqual([]);
      if ((await page.getByRole("main").innerText()).includes(MARKUP)) showingIt += 1;
      await expectAccessibleEverywhere(page);
    }
    expect(showingIt).toBeGreaterThan(addresses.length / 2);

    const newcomer = await newVisitor(browser);
    await newcomer.goto(server.url + project.invitationPath);
    await expect(newcomer.getByRole("main")).toContainText(MARKUP);
    expect.soft(await faultsOn(newcomer)).toEqual([]);
    await expectAccessibleEverywhere(newcomer);
  });

  await test.step("headers, file names and spreadsheets", async () => {
    const inputs = inputsOfDownloads(project);
    expect(Object.keys(inputs).sort()).toEqual(Object.keys(downloads).sort());
    const spreadsheets: string[] = [];
    for (const [download, variants] of Object.entries(inputs)) {
      for (const input of variants) {
        const params = { ...input, projectId: project.projectId };
        const response = await page.request.get(`/api/download/${download}`, { params });
        await expect(response).toBeOK();
        const name = expectInertHeaders(response);
        expectInertContent(name, await response.body());
        if (name.endsWith(".csv")) spreadsheets.push(await response.text());
      }
    }
    expect(spreadsheets.join()).toContain(`'${FORMULA}`);
  });

  await test.step("the log", async () => {
    const data = { projectId: project.projectId, typedName: "" };
    const send = (name: string) => {
      return page.request.post(`/api/app/${name}`, { data, headers: { origin: server.url } });
    };
    await page.request.get(`/${encodeURIComponent(AWKWARD)}`);
    data.typedName = (await (await send("getProject")).json()).name;
    await expect(await send("deleteProject")).toBeOK();
    await expect.poll(() => JSON.stringify(logOf(server))).toContain("<b data-awkward>");
    expect(server.errorLines.filter((line) => OBEYED.test(line))).toEqual([]);
    expect(logOf(server).filter(({ level }) => level === "error")).toEqual([]);
  });
});
