import { database } from "@/lib/platform/database/client";
import { makeInvitedTeam, type Teammate } from "@/tests/support/invited-team";

export const REVIEWERS = 50;

export interface Team {
  projectId: string;
  /** Uploads everything, and so rechecks nothing. */
  coordinator: Teammate;
  expert: Teammate;
  /** Each is a lead too, so that any of them can work on a batch or on a chapter. */
  reviewers: Teammate[];
}

export async function makeTeam(reviewerCount: number): Promise<Team> {
  const { projectId, coordinator, join } = await makeInvitedTeam();
  // A server with no administrator would offer to make one.
  const data = { isAdministrator: true };
  await database().account.update({ where: { id: coordinator.accountId }, data });
  const reviewers: Teammate[] = [];
  for (let number = 1; number <= reviewerCount; number++) {
    reviewers.push(await join(`Reviewer ${number}`, ["reviewer", "lead"]));
  }
  return { projectId, coordinator, reviewers, expert: await join("Expert", ["expert"]) };
}
