// One eventful batch is approved once, and its receipt is then put through everything.
import { generateKeyPairSync } from "node:crypto";
import path from "node:path";
import { zipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { verifyReceipt } from "@/lib/checks/receipt/verify-receipt";
import { openReceipt } from "@/lib/formats/receipt/open-receipt";
import { asPem } from "@/lib/formats/receipt/signature";
import { membersOfZip } from "@/lib/formats/receipt/zip";
import { serverPublicKey } from "@/lib/platform/signing-key";
import { isInputError } from "@/lib/text/input-error";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  firstQuotes,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
  sourceWithDistillate,
} from "@/tests/support/drafts";
import {
  asMembers,
  objections,
  receiptFiles,
  signedAgain,
  textOf,
  useFolders,
  zippedReceipt,
  type Unzipped,
} from "@/tests/support/receipts";
import { bytesOf, newReview, uploadBatch, type Review } from "@/tests/support/review";
import { runCommand } from "@/tests/support/run-command";
import { failing } from "@/tests/support/tasks";
import type { Files } from "@/tests/support/upload";

useTestDatabase();
const folderWith = useFolders();

const DISTILLATE = "distillates/SRC-1.distillate.md";
const DRAFT = { quotes: [quote(1), quote(2, { text: MISQUOTE }), ...firstQuotes(6).slice(2)] };

let review: Review;
let zip: Buffer;
let files: Unzipped;
let exported: Files;

beforeAll(async () => {
  review = await newReview(DRAFT);
  const { coordinator, reviewer, viewer, batchId } = review;
  const other = await uploadBatch(review, sourceWithDistillate("ELSEWHERE"));
  await coordinator.renameBatch({ batchId: other.batchId, name: "Confidential" });
  await coordinator.repairQuote(await review.openTask("repair"));
  await reviewer.recheckQuote(failing(await review.openTask("recheck"), "<script>Wrong</script>"));
  await coordinator.removeQuote({ ...(await review.openTask("removal")), note: "It misleads." });
  await other.confirmAndApprove();
  await coordinator.upload(sourceWithDistillate("SRC-2"), { batchId });
  await review.setRules({ recheckPercent: 40 });
  await review.confirmAndApprove();
  zip = await zippedReceipt(viewer, { scopeId: batchId });
  files = await receiptFiles(viewer, { scopeId: batchId });
  exported = await review.exported();
});

function verify(...options: string[]) {
  return runCommand("verify", path.join(folderWith({ "r.zip": zip }), "r.zip"), ...options);
}

function changed(name: string, from: string | RegExp, to: string): Files {
  const text = textOf(files, name).replace(from, to);
  expect(text).not.toBe(textOf(files, name));
  return { [name]: text };
}

function withByteChanged(bytes: Uint8Array, at: number): Uint8Array {
  const copy = Uint8Array.from(bytes);
  copy[at]! ^= 1 << (at % 8);
  return copy;
}

describe("a receipt", () => {
  test("verifies with the server's key, through a removal, a late upload and a new rule", async () => {
    const pem = (await runCommand("key")).stdout;
    expect(pem).toBe(asPem(serverPublicKey()));
    const { exit, stdout } = await verify("--key", path.join(folderWith({ key: pem }), "key"));
    expect(stdout).toContain("pass readings: Reading 2 sources again gives the same text.");
    expect(stdout).toContain("pass quotes: Checking 10 quotes again gives the same results.");
    expect(stdout).toContain("pass draw: The seed gives the same");
    expect(stdout).toMatch(/\nverified\n$/);
    expect(exit).toBe(0);
  });

  test("says that its signer is unverified with no key, and fails with another", async () => {
    expect(await verify()).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/the signer is unverified\n$/),
    });
    const { publicKey, privateKey } = generateKeyPairSync("ed25519");
    const other = publicKey.export({ format: "der", type: "spki" }).toString("base64");
    expect(await verify("--key", other)).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining("signed with another key"),
    });
    const secret = privateKey.export({ format: "der", type: "pkcs8" }).toString("base64");
    expect((await verify("--key", secret)).stderr).toContain("neither a public key");
  });

  test("holds the approval's record whole, and every decision, as text", async () => {
    expect(JSON.parse(textOf(files, "approval.json"))).toEqual((await review.page()).approval);
    expect(textOf(files, "events.jsonl")).toContain("It misleads.");
    expect(textOf(files, "report.html")).toContain("&lt;script&gt;Wrong");
    expect(textOf(files, "report.html")).not.toMatch(/<script|undefined|\[object/);
  });

  test("holds nothing of another batch", () => {
    const everything = Object.keys(files).map((name) => textOf(files, name));
    expect(everything.join()).not.toMatch(/ELSEWHERE|Confidential/);
  });

  test("without its sources has the same signature, and is checked against a folder's", async () => {
    const bare = await receiptFiles(review.viewer, { scopeId: review.batchId, sources: "hashes" });
    expect(bare["receipt.sig"]).toEqual(files["receipt.sig"]);
    const holders = (all: Unzipped) =>
      Object.keys(all).filter((name) => textOf(all, name).includes(SENTENCES[8]));
    expect([holders(files).length, holders(bare).length]).toEqual([4, 0]);

    expect(await objections(bare)).toEqual([
      expect.stringMatching(/^unchecked quotes: Not repeated for SRC-1 and SRC-2/),
    ]);
    const { "quotes.json": _quotes, "approval.json": _record, ...distillates } = exported;
    const held = asMembers({ ...distillates, ...sourceFile("SRC-1"), ...sourceFile("SRC-2") });
    expect(await objections(bare, { folder: { files: held, allowsOthers: false } })).toEqual([]);
  });

  test("verifies unzipped, and zipped again inside a folder with a system's clutter", async () => {
    expect((await runCommand("verify", folderWith(files))).exit).toBe(0);
    const inside = Object.entries(files).map(([name, bytes]) => [`Receipt/${name}`, bytes]);
    const clutter = { "__MACOSX/Receipt/._receipt.json": zip, "Receipt/.DS_Store": zip };
    const again = zipSync({ ...Object.fromEntries(inside), ...clutter });
    const folder = folderWith({ "again.zip": again });
    expect((await runCommand("verify", path.join(folder, "again.zip"))).exit).toBe(0);
  });

  test.each([
    ["an export", () => zipSync({ "approval.json": files["approval.json"]! }), "is no receipt"],
    ["half a zip", () => zip.subarray(0, zip.length / 2), "damaged or incomplete"],
    ["an empty file", () => "", "no zip"],
  ])("is not %s", async (_what, content, words) => {
    const file = path.join(folderWith({ "r.zip": content() }), "r.zip");
    const stderr = expect.stringContaining(words);
    expect(await runCommand("verify", file)).toEqual({ exit: 2, stdout: "", stderr });
  });
});

describe("tampering", () => {
  test("with any one byte of any member is caught, and the member is named", () => {
    const intact = asMembers(files);
    for (const [name, bytes] of Object.entries(files)) {
      const others = intact.filter((member) => member.path !== name);
      // The two files that the signature covers directly are tried at every byte. The rest rest on
      // SHA-256 of the whole file, for which a spread of places and both ends show the wiring.
      const step = name.startsWith("receipt.") ? 1 : 211;
      const places = [...bytes.keys()].filter((at) => at % step === 0 || at === bytes.length - 1);
      const file = name === "receipt.sig" ? "receipt.json" : name;
      for (const at of places) {
        const opened = openReceipt([
          ...others,
          { path: name, read: () => withByteChanged(bytes, at) },
        ]);
        expect(opened, `${name}, byte ${at}`).toMatchObject({ alterations: [{ file }] });
      }
    }
  });

  test("with a byte of the zip itself is caught, or leaves every member as it was", () => {
    const directory = zip.indexOf("PK\x01\x02");
    const places = [...zip.keys()].filter((at) => at < 60 || at >= directory || at % 97 === 0);
    const counts = { caught: 0, harmless: 0 };
    for (const at of places) {
      try {
        const members = membersOfZip(withByteChanged(zip, at));
        const opened = openReceipt(members);
        counts["receipt" in opened ? "harmless" : "caught"] += 1;
        if ("alterations" in opened) continue;
        const same = members.filter(({ path, read }) =>
          Buffer.from(files[path] ?? []).equals(read()!),
        );
        // A copy may lack a source, and then says so.
        expect(same.length + opened.receipt.withheld.length).toBe(Object.keys(files).length);
      } catch (error) {
        if (!isInputError(error)) throw error;
      }
    }
    expect(Math.min(counts.caught, counts.harmless)).toBeGreaterThan(100);
  });

  test("that adds, repeats or removes a file is caught", async () => {
    const { "results.json": _results, ...lacking } = files;
    expect(await objections({ ...lacking, "distillates/more.md": "Unapproved." })).toEqual([
      "fail files: The receipt was altered: distillates/more.md was added.",
      "fail files: The receipt was altered: results.json is missing.",
    ]);
    const twice = [...asMembers({ [DISTILLATE]: "Forged." }), ...asMembers(files)];
    expect((await verifyReceipt(twice)).outcomes).toMatchObject([{ file: DISTILLATE }]);
  });
});

describe("a signed receipt that is wrong", () => {
  const wrongResult = () => changed("results.json", '"status": "pass"', '"status": "warning"');

  test.each<[string, () => Files, string]>([
    ["a result", wrongResult, "fail quotes: Quote 1 of SRC-1"],
    ["a seed", () => changed("approval.json", '"seed": "', '"seed": "0'), "fail draw: The seed is"],
    ["a share", () => changed("approval.json", 'Percent": 40', 'Percent": 90'), "a larger sample"],
    ["a draw", () => changed("events.jsonl", '"recheck":["', '"recheck":["x'), "other quotes than"],
    ["a note", () => changed("events.jsonl", "It misleads.", "Fine."), "does not match its seal"],
    ["an approver", () => changed("approval.json", "Coordinator", "Lead"), "with this approval"],
    ["a distillate", () => changed(DISTILLATE, "winter", "summer"), "lacks the approved"],
    ["a reading", () => changed("readings/SRC-1.json", "Filed", "Kept"), "fail readings"],
  ])("in %s fails, though its signature matches", async (_what, change, words) => {
    expect((await objections(signedAgain(files, change()))).join("\n")).toContain(words);
  });

  test("only to a newer checker is reported apart, and fails only when asked to", async () => {
    const older = String(wrongResult()["results.json"]).replace(/(?<=checkerVersion": )\d+/, "0");
    const folder = folderWith(signedAgain(files, { "results.json": older }));
    expect(await runCommand("verify", folder)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("differs quotes: Quote 1 of SRC-1: checker 0 recorded"),
    });
    expect((await runCommand("verify", folder, "--strict")).exit).toBe(1);
  });

  test("only in being of a newer format asks for an upgrade", async () => {
    const folder = folderWith(signedAgain(files, {}, { format: 2 }));
    expect((await runCommand("verify", folder)).stderr).toContain("Upgrade Quotegate");
  });
});

describe("--log", () => {
  async function against(change: (lines: string[]) => string[], person = review.viewer) {
    const log = await bytesOf(await person.exportAuditLog({ as: "jsonl" }));
    const folder = folderWith({ log: change(log.toString().trim().split("\n")).join("\r\n") });
    return (await verify("--log", path.join(folder, "log"))).stdout;
  }

  test("finds the receipt's events in the chain, even with payloads withheld", async () => {
    const later = await uploadBatch(review, sourceWithDistillate("SRC-3", { quotes: [quote(1)] }));
    await review.coordinator.spotCheckQuote(failing(await later.openTask("spotCheck")));
    const outcome = await against((lines) => {
      expect(JSON.parse(lines.at(-1)!)).toMatchObject({ salt: null, payload: null });
      return lines;
    }, review.lead);
    expect(outcome).toContain("pass log: The log is one chain");
  });

  test("fails a log that was cut short, thinned or changed, or is another project's", async () => {
    expect(await against((lines) => lines.slice(0, 20))).toContain("fail log: The log ends at");
    expect(await against((lines) => lines.toSpliced(3, 1))).toContain("lacks event 4");
    const renamed = (line: string) => line.replace("Confidential", "Open");
    expect(await against((lines) => lines.map(renamed))).toContain("does not match its seal");
    const { viewer } = await newReview();
    expect(await against((lines) => lines, viewer)).toContain("is not the receipt’s");
  });
});

describe("--against", () => {
  const against = (more: Files, ...options: string[]) =>
    verify("--against", folderWith({ ...exported, ...more }), ...options);

  test("passes the export, with its sources, other line ends and files of no concern", async () => {
    const windows = `\ufeff${textOf(files, DISTILLATE).replaceAll("\n", "\r\n")}`;
    const more = { ...sourceFile("SRC-2"), [DISTILLATE]: windows, "README.md": "Notes." };
    expect(await against(more)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("holds 2 files as approved, and 1 source as admitted"),
    });
  });

  test.each<[string, () => Files, string]>([
    ["one changed byte", () => changed(DISTILLATE, "winter", "winner"), `${DISTILLATE} differs`],
    ["a changed source", () => sourceFile("SRC-1", ["Other."]), "sources/SRC-1.md differs"],
    [
      "the draft before its repairs, under any name",
      () => ({ "old.md": Object.values(distillateFile("SRC-1", DRAFT))[0]! }),
      "old.md differs from the approved distillate of SRC-1",
    ],
    [
      "one approved file in the place of another",
      () => ({ [DISTILLATE]: files["distillates/SRC-2.distillate.md"]! }),
      `${DISTILLATE} differs`,
    ],
    ["an unapproved distillate", () => distillateFile("SRC-9"), "SRC-9.distillate.md is not"],
  ])("names %s", async (_what, more, words) => {
    const stdout = expect.stringContaining(`fail folder: ${words}`);
    expect(await against(more())).toMatchObject({ exit: 1, stdout });
  });

  test("fails a folder that lacks the files, and allows other approvals' on request", async () => {
    const { exit, stdout } = await verify("--against", folderWith({}), "--json");
    expect(exit).toBe(1);
    expect(JSON.parse(stdout).outcomes).toContainEqual(
      expect.objectContaining({ status: "fail", file: DISTILLATE }),
    );
    expect((await against(distillateFile("SRC-9"), "--allow-others")).exit).toBe(0);
  });
});
