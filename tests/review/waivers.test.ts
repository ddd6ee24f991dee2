import { describe, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  distillateText,
  MISQUOTE,
  PAGED_QUOTES,
  pagedSourceFile,
  quote,
  SENTENCES,
  sourceFile,
} from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { LABEL, newReview } from "@/tests/support/review";
import { failing, lastDecision, type OpenedTask } from "@/tests/support/tasks";

useTestDatabase();

const MISPLACED = quote(1, { locator: "Workshop > paragraph 9" });
const SCANNED = { ...pagedSourceFile(LABEL), ...distillateFile(LABEL, { quotes: PAGED_QUOTES }) };

const because = (task: OpenedTask, note = "Checked by eye.") => ({ ...task, note });

test("a section, a locator and an uncheckable quote are waived, and the export shows why", async () => {
  const quotes = [...PAGED_QUOTES, quote(3, { locator: "p. 1" })];
  const review = await newReview({
    files: { ...pagedSourceFile(LABEL), ...distillateFile(LABEL, { quotes, leads: "" }) },
  });
  for (const kind of ["structure", "locator", "repair"] as const) {
    expect(await review.drawn("spotCheck")).toEqual([]);
    await review.coordinator.waive(because(await review.openTask(kind), `About the ${kind}.`));
  }
  await review.confirmAndApprove();

  const { waivers, requirements } = JSON.parse((await review.exported())["approval.json"]!);
  expect(waivers).toHaveLength(3);
  expect(waivers).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ what: "section", reason: "About the structure." }),
      expect.objectContaining({ what: "locator", reason: "About the locator." }),
      expect.objectContaining({ what: "uncheckable", reason: "About the repair." }),
    ]),
  );
  expect(requirements.slice(0, 4)).toMatchObject(
    ["waived", "met", "waived", "waived"].map((status) => ({ status })),
  );
});

describe("a waiver is refused", () => {
  test("for a quote that is absent or too long, and for any waiver without a reason", async () => {
    const quotes = [quote(2, { text: MISQUOTE }), quote(1), quote(3, { locator: "paragraph 9" })];
    const review = await newReview({ quotes, rules: { maxWords: 9 } });
    const repairs = await review.openTasks("repair");
    expect(repairs).toHaveLength(2);
    for (const task of repairs) {
      await expect(review.coordinator.waive(because(task))).rejects.toThrow("cannot be waived");
    }
    const unexplained = because(await review.openTask("locator"), " ");
    await expect(review.coordinator.waive(unexplained)).rejects.toMatchObject(refusal("invalid"));
  });

  test.each([
    ["front matter with no date", distillateText(LABEL).replace(/^date:.*\n/m, "")],
    ["an empty quote bank", distillateText(LABEL, { quotes: [] })],
  ])("for %s", async (_fault, text) => {
    const review = await newReview({ files: { ...sourceFile(LABEL), "a.distillate.md": text } });
    const waiving = review.coordinator.waive(because(await review.openTask("structure")));
    await expect(waiving).rejects.toThrow("cannot be waived");
  });

  test("for a spot-check and a recheck", async () => {
    const review = await newReview();
    for (const kind of ["spotCheck", "recheck"] as const) {
      const waiving = review.coordinator.waive(because(await review.openTask(kind)));
      await expect(waiving).rejects.toMatchObject(refusal("invalid"));
    }
  });
});

describe("a waiver stops standing", () => {
  test("when it is undone or its locator changes, and not for an edit elsewhere", async () => {
    const review = await newReview({ quotes: [MISPLACED] });
    const { coordinator } = review;
    const task = await review.openTask("locator");
    await coordinator.waive(because(task));
    await coordinator.undoQuoteDecision(await lastDecision(coordinator, task));
    expect((await review.requirement("locators")).status).toBe("unmet");

    await coordinator.waive(because(await review.openTask("locator")));
    await review.edit(coordinator, "one year", "two years");
    expect((await review.requirement("locators")).status).toBe("waived");
    await review.edit(coordinator, "paragraph 9", "paragraph 8");
    expect((await review.requirement("locators")).status).toBe("unmet");
  });

  test("when another section goes missing", async () => {
    const review = await newReview({ leads: "" });
    await review.coordinator.waive(because(await review.openTask("structure")));
    await review.edit(review.lead, "It extends the seed.", "");
    expect(await review.page()).toMatchObject({ waivers: [], myTasks: { structure: 1 } });
  });

  test("when the scanned page gets its text and the quote is not in it", async () => {
    const review = await newReview({ files: SCANNED });
    await review.coordinator.waive(because(await review.openTask("repair")));
    await review.coordinator.upload(pagedSourceFile(LABEL, SENTENCES[7]));
    expect(await review.page()).toMatchObject({ waivers: [], myTasks: { repair: 1 } });
    expect((await review.requirement("quotes")).status).toBe("unmet");
  });

  test("when the uncheckable quote fails its spot-check, and it cannot be waived again", async () => {
    const review = await newReview({ files: SCANNED });
    const { coordinator } = review;
    const repair = await review.openTask("repair");
    await coordinator.waive(because(repair));
    await coordinator.spotCheckQuote(failing(await review.openTask("spotCheck", repair.text)));
    const waiving = coordinator.waive(because(await review.openTask("repair")));
    await expect(waiving).rejects.toThrow("cannot be waived");
  });
});
