import { writeAsServer } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import type { Chapter, Claim } from "@/lib/platform/generated/client";
import { itemAt } from "@/lib/text/item-at";
import { scorerName } from "../assess-in-worker";
import { storedEvidence } from "../evidence";
import { findEvidence } from "../find-evidence";
import { planSearches, type Search } from "../plan-search";
import { syncClaims } from "./check-claims";

/** Bounds how long one write holds the project's lock. */
const CLAIMS_A_WRITE = 200;

/** The flags that it raises are stored with it, so that no gate sees one without the other. */
async function storeEvidence({ id: chapterId, projectId }: Chapter, search: Search): Promise<void> {
  const { claims } = search;
  const found = await findEvidence(search);
  await writeAsServer(projectId, async (write) => {
    const { tx } = write;
    // Its upload may have been taken back meanwhile.
    if ((await tx.chapter.count({ where: { id: chapterId } })) === 0) return;
    for (const [index, { id, evidenceKey }] of claims.entries()) {
      const evidence = itemAt(found, index);
      // A claim that has changed meanwhile has another key, and a job of its own on the way.
      await tx.claim.updateMany({
        where: { id, evidenceKey },
        data: {
          evidence: JSON.stringify(evidence),
          support: evidence.support,
          needsEvidence: false,
        },
      });
    }
    await syncClaims(
      write,
      chapterId,
      claims.map(({ id }) => id),
    );
  });
}

/** Finds the evidence that a chapter's claims lack, with one search for those that cite alike. */
export async function gatherEvidence(chapter: Chapter): Promise<void> {
  const { id, projectId, stage } = chapter;
  const db = database();
  const claims = await db.claim.findMany({ where: { chapterId: id, droppedAt: null } });
  const scorer = await scorerName();
  const isOutOfDate = (claim: Claim): boolean =>
    claim.needsEvidence || (stage === "layer1" && storedEvidence(claim)?.scorer !== scorer);

  for (const search of await planSearches(db, projectId, claims.filter(isOutOfDate))) {
    for (let start = 0; start < search.claims.length; start += CLAIMS_A_WRITE) {
      const some = search.claims.slice(start, start + CLAIMS_A_WRITE);
      await storeEvidence(chapter, { ...search, claims: some });
    }
  }
}
