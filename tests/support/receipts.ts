import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterAll } from "vitest";
import { verifyReceipt, type Expectations } from "@/lib/checks/receipt/verify-receipt";
import { asJson } from "@/lib/formats/file-text";
import type { Manifest } from "@/lib/formats/receipt/manifest";
import { publicKeyOf, signBytes, signingKeyFrom } from "@/lib/formats/receipt/signature";
import type { Member } from "@/lib/formats/receipt/zip";
import { sha256 } from "@/lib/text/hash";
import type { Person } from "./project";
import { bytesOf } from "./review";
import type { Files } from "./upload";

export type Unzipped = Record<string, Uint8Array>;

type Which = Parameters<Person["exportReceipt"]>[0];

export async function zippedReceipt(person: Person, which: Which) {
  return bytesOf(await person.exportReceipt(which));
}

export async function receiptFiles(person: Person, which: Which): Promise<Unzipped> {
  return unzipSync(await zippedReceipt(person, which));
}

export function textOf(files: Unzipped, name: string): string {
  return Buffer.from(files[name]!).toString();
}

export function asMembers(files: Files): Member[] {
  return Object.entries(files).map(([name, content]) => {
    return { path: name, read: () => Buffer.from(content) };
  });
}

/** Every outcome but the passes, as the command prints it. */
export async function objections(files: Files, expectations?: Expectations) {
  const { outcomes } = await verifyReceipt(asMembers(files), expectations);
  return outcomes
    .filter(({ check, status }) => status !== "pass" && check !== "signer")
    .map(({ status, check, message }) => `${status} ${check}: ${message}`);
}

/** The receipt as a faulty or dishonest server would have signed it, with a key of its own. */
export function signedAgain(files: Unzipped, changes: Files, head: Partial<Manifest> = {}): Files {
  const key = signingKeyFrom("07".repeat(32));
  const changed: Files = { ...files, ...changes };
  const manifest = JSON.parse(textOf(files, "receipt.json")) as Manifest;
  for (const file of manifest.files) file.sha256 = sha256(changed[file.path]!);
  const signed = Buffer.from(asJson({ ...manifest, key: publicKeyOf(key), ...head }));
  return { ...changed, "receipt.json": signed, "receipt.sig": signBytes(signed, key) };
}

/** Gives a function that writes files to a new folder, which lasts as long as the test file. */
export function useFolders(): (files: Files) => string {
  const root = mkdtempSync(path.join(tmpdir(), "quotegate-receipts-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (files) => {
    const folder = mkdtempSync(path.join(root, "folder-"));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), content);
    }
    return folder;
  };
}
