// Checks the signature and every hash. Nothing in a receipt is believed until this has passed.
import type { z } from "zod";
import { isClutter } from "@/lib/formats/intake/clutter";
import { sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import {
  isWithholdable,
  manifestHead,
  manifestSchema,
  PATHS,
  RECEIPT_FORMAT,
  type ListedFile,
  type Manifest,
} from "./manifest";
import { isSignedBy } from "./signature";
import type { Member } from "./zip";

/** Room for over 50,000 files. It is parsed before its signature is known, and that takes memory. */
const LARGEST_MANIFEST = 16 * 1024 * 1024;

export interface Alteration {
  file: string;
  message: string;
}

export interface Receipt {
  manifest: Manifest;
  /** Null for a file that this copy leaves out. */
  read: (path: string) => Uint8Array | null;
  withheld: ListedFile[];
}

export type Opened = { receipt: Receipt } | { alterations: Alteration[] };

export function parseJson<Schema extends z.ZodType>(
  schema: Schema,
  bytes: Uint8Array | null,
): z.output<Schema> | null {
  try {
    return bytes && schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

/** Unzipping and zipping again may put everything in a folder, and respell accented names. */
function fromRoot(members: Member[]): Member[] {
  const roots = members
    .filter(({ path }) => !isClutter(path) && path.split("/").at(-1) === PATHS.manifest)
    .map(({ path }) => path.slice(0, -PATHS.manifest.length))
    .sort((one, other) => one.length - other.length);
  const [root] = roots;
  if (root === undefined) {
    throw new InputError(
      `It holds no ${PATHS.manifest}, so it is no receipt. Download one from the page of an approved batch or a signed-off chapter.`,
    );
  }
  return members.map(({ path, read }) => {
    const inside = path.startsWith(root) ? path.slice(root.length) : `../${path}`;
    return { path: inside.normalize("NFC"), read };
  });
}

function signedManifest(read: Receipt["read"]): Manifest | Alteration {
  const [bytes, signature] = [read(PATHS.manifest), read(PATHS.signature)];
  const head = bytes && bytes.length <= LARGEST_MANIFEST ? parseJson(manifestHead, bytes) : null;
  if (!signature) return { file: PATHS.signature, message: "is missing or damaged" };
  if (!bytes || !head || !isSignedBy(head.key, bytes, signature)) {
    return { file: PATHS.manifest, message: `does not match its signature, ${PATHS.signature}` };
  }
  if (head.format > RECEIPT_FORMAT) {
    throw new InputError(
      `This receipt has format ${head.format}, and this release reads up to ${RECEIPT_FORMAT}. Upgrade Quotegate.`,
    );
  }
  const unreadable = { file: PATHS.manifest, message: "is signed, but is not a whole receipt" };
  return parseJson(manifestSchema, bytes) ?? unreadable;
}

/** Two programs may each take a different one of two files that share a name. */
function strayFiles(members: Member[], manifest: Manifest): Alteration[] {
  const listed = manifest.files.map(({ path }) => path);
  const expected = new Set([PATHS.manifest, PATHS.signature, ...listed]);
  const seen = new Set<string>();
  return members.flatMap(({ path: file }) => {
    if (!expected.has(file)) return isClutter(file) ? [] : { file, message: "was added" };
    if (seen.has(file)) return { file, message: "is there twice" };
    seen.add(file);
    return [];
  });
}

export function openReceipt(given: Member[]): Opened {
  const members = fromRoot(given);
  const byPath = new Map(members.map((member) => [member.path, member]));
  const manifest = signedManifest((path) => byPath.get(path)?.read() ?? null);
  if ("message" in manifest) return { alterations: [manifest] };

  const alterations = strayFiles(members, manifest);
  const withheld: ListedFile[] = [];
  const vouchedFor = new Map<string, Member>();
  for (const file of manifest.files) {
    const member = byPath.get(file.path);
    const bytes = member?.read();
    if (member && bytes && sha256(bytes) === file.sha256) vouchedFor.set(file.path, member);
    else if (member) alterations.push({ file: file.path, message: "was changed" });
    else if (isWithholdable(file)) withheld.push(file);
    else alterations.push({ file: file.path, message: "is missing" });
  }
  if (alterations.length > 0) return { alterations };
  return { receipt: { manifest, withheld, read: (path) => vouchedFor.get(path)?.read() ?? null } };
}
