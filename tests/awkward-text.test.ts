// Every text field of every use case is given awkward text. e2e/awkward-text.spec.ts follows such
// text out again, through pages, headers, logs, file names and spreadsheets.
import { beforeAll, expect, test, vi } from "vitest";
import type { Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";
import { isRefusal } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { makeAccount } from "@/tests/support/accounts";
import { AWKWARD } from "@/tests/support/awkward-text";
import { newBusyProject, type BusyProject } from "@/tests/support/busy-project";
import { useTestDatabase } from "@/tests/support/database";
import { newProject } from "@/tests/support/project";
import { takeSnapshot, type Snapshot } from "@/tests/support/snapshot";
import {
  ADMINISTRATOR,
  DOORS,
  EXPERT,
  TABLE,
  useMockServers,
} from "@/tests/support/use-case-table";

useTestDatabase();
useMockServers();

const TEXTS = {
  awkward: AWKWARD,
  "half a character": "Half \ud83d of one",
  // Wherever these are shortened, one of the two is cut inside a character.
  emoji: "🚲".repeat(95),
  "emoji, shifted": `a${"🚲".repeat(95)}`,
};

/** These say which record is meant, and nobody types them. */
const NOT_TYPED = /Ids?$|^(fingerprint|state|verdict|base64|spec|content|points)$/;

let project: BusyProject;
let administrator: Caller;
let snapshot: Snapshot;

beforeAll(async () => {
  project = await newBusyProject();
  administrator = await makeAccount("Administrator", true);
  snapshot = await takeSnapshot();
}, 300_000);

/** A copy of the value for each string in it, with `text` in that string's place. */
function* variantsOf(value: unknown, text: string, path = ""): Generator<[string, unknown]> {
  if (typeof value === "string") {
    // An address keeps its host, which is one of this test's own servers.
    yield [path, value.startsWith("http://") ? `${value}/${text}` : text];
  } else if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      if (NOT_TYPED.test(key)) continue;
      for (const [field, changed] of variantsOf(inner, text, `${path}.${key}`)) {
        const copy = Array.isArray(value) ? [...value] : { ...value };
        yield [field, Object.assign(copy, { [key]: changed })];
      }
    }
  }
}

async function faultOf(name: string, caller: Caller, input: unknown): Promise<string | null> {
  const { projectId, viewer } = project;
  const where = { projectId };
  const eventsBefore = await database().auditEvent.count({ where });
  try {
    await DOORS[name as keyof typeof DOORS](caller, { ...(input as object), projectId } as never);
    if ((await database().auditEvent.count({ where })) <= eventsBefore) return null;
    const { isIntact } = await viewer.verifyAuditLog();
    return isIntact ? null : "the audit log no longer verifies";
  } catch (error) {
    return isRefusal(error) || isInputError(error) ? null : String(error);
  } finally {
    await snapshot.restore();
  }
}

test("every field takes awkward text or refuses it in words, and the record still verifies", async () => {
  vi.spyOn(log, "info").mockImplementation(() => undefined);
  const faults: string[] = [];
  const fields = new Set<string>();
  for (const [name, [allowed, inputFor]] of Object.entries(TABLE)) {
    const member = allowed === EXPERT ? project.expert : project.coordinator;
    const caller = allowed === ADMINISTRATOR ? administrator : member;
    const input = inputFor(project, project.own.coordinator!);
    // Any answer to a task may carry a note.
    const fullInput = "taskId" in input ? { note: "A note.", ...input } : input;
    for (const [kind, text] of Object.entries(TEXTS)) {
      for (const [field, variant] of variantsOf(fullInput, text, name)) {
        fields.add(field);
        const fault = await faultOf(name, caller, variant);
        if (fault) faults.push(`${field}, ${kind}: ${fault}`);
      }
    }
  }
  expect(faults).toEqual([]);
  expect(fields.size).toBeGreaterThan(150);
}, 600_000);

test.each(["", "a"])("a file whose text is cut inside an emoji is taken in (%#)", async (shift) => {
  const [long, escaped] = [shift + "🚲".repeat(400), `Cut ${shift} \\ud83d`];
  const folder = shift + "🚲".repeat(100);
  const { coordinator } = await newProject();
  const report = await coordinator.upload({
    [`${folder}/long.md`]: `---\ntitle: ${long}\n---\n\n${long}.`,
    [`${folder}/cut.md`]: `---\nid: "${escaped}"\n---\n\nWords.`,
    [`${folder}/claims.json`]: `[{ "claim_id": "${escaped}", "text": "${escaped}" }]`,
  });
  const where = { uploadId: report.id };
  const files = await database().uploadFile.findMany({ where, select: { outcome: true } });
  expect(files).toEqual(Array(3).fill({ outcome: "added" }));
  expect(await coordinator.verifyAuditLog()).toMatchObject({ isIntact: true });
});
