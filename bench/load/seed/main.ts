// Run as a process of its own, one for each step: `main.ts STEP FOLDER [PARTS]`.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { closeDatabase } from "@/lib/platform/database/client";
import { migrate } from "@/lib/platform/database/migrate";
import { Prose } from "../inputs";
import { multiply } from "./multiply";
import { reviewPart, stampOf, type Part } from "./review-part";
import { signCopies } from "./sign-copies";
import { makeTeam, REVIEWERS } from "./team";

/** 80 sources, 4,000 quotes and 800 claims, a twenty-fifth of the usual project. */
const PART: Part = {
  batches: [...Array<"approved">(6).fill("approved"), "ready", "sampling", "sampling", "repairing"],
  sourcesInBatch: 8,
  quotesInSource: 50,
  chapters: ["signedOff", "judging", "flagged", "flagged"],
  claimsInChapter: 200,
};

const [step, folder = "", parts] = process.argv.slice(2);
process.env.QUOTEGATE_DATA = folder;

if (step === "review") {
  migrate();
  const team = await makeTeam(REVIEWERS);
  await reviewPart(team, new Prose(1), PART, stampOf(0));
  writeFileSync(path.join(folder, "team.json"), JSON.stringify(team));
} else if (step === "multiply") {
  multiply(path.join(folder, "quotegate.db"), Number(parts) - 1);
} else {
  await signCopies();
}
await closeDatabase();
process.exit(0);
