import { expect } from "vitest";
import { runPendingJobs } from "@/lib/platform/jobs/runner";
import type { Caller } from "@/lib/features/people/caller";
import type { MemberRole } from "@/lib/features/projects/role-words";
import type { UploadReport } from "@/lib/features/uploads/get-upload-report";
import type { UploadOptions } from "@/lib/features/uploads/send-files";
import { downloads } from "@/lib/server/downloads";
import { jobHandlers } from "@/lib/server/jobs";
import { useCases } from "@/lib/server/use-cases";
import { makeInvitedTeam, type InvitedTeam, type Teammate } from "./invited-team";
import { upload, type Files } from "./upload";

const DOORS = { ...useCases, ...downloads };

type Bound<UseCase> = UseCase extends (caller: never, input: infer Input) => infer Output
  ? (input?: Omit<Input, "projectId">) => Output
  : never;

type Doors = { [Name in keyof typeof DOORS]: Bound<(typeof DOORS)[Name]> };

/** Every use case as a method, so that a test reads `reviewer.repairQuote(task)`. */
export interface Acting extends Doors {
  upload: (files: Files, options?: UploadOptions) => Promise<UploadReport>;
}

export interface Person extends Teammate, Acting {}

export interface TestProject
  extends Omit<InvitedTeam, "coordinator" | "join">, Record<MemberRole, Person> {
  join: (name: string, roles: MemberRole[]) => Promise<Person>;
}

export function actingAs(caller: Caller, projectId: string): Acting {
  const methods = Object.entries(DOORS).map(([name, useCase]) => {
    return [name, (input = {}) => useCase(caller, { ...input, projectId } as never)];
  });
  return {
    ...(Object.fromEntries(methods) as Doors),
    upload: (files, options) => upload(caller, projectId, files, options),
  };
}

function personIn(projectId: string, teammate: Teammate): Person {
  return { ...teammate, ...actingAs(teammate, projectId) };
}

/** An empty project with one member of each role, each named after it. */
export async function newProject(): Promise<TestProject> {
  const team = await makeInvitedTeam();
  const join: TestProject["join"] = async (name, roles) => {
    return personIn(team.projectId, await team.join(name, roles));
  };
  return {
    ...team,
    join,
    coordinator: personIn(team.projectId, team.coordinator),
    lead: await join("Lead", ["lead"]),
    expert: await join("Expert", ["expert"]),
    reviewer: await join("Reviewer", ["reviewer"]),
    viewer: await join("Viewer", ["viewer"]),
  };
}

/** Runs the checks that an admission, a withdrawal or a change of rules has queued. */
export async function runJobs(): Promise<void> {
  await runPendingJobs(jobHandlers);
}

/** For `rejects.toMatchObject`: a refusal with this code, whose message holds these words. */
export function refusal(code: string, words = ""): object {
  return { name: "Refusal", code, message: expect.stringContaining(words) };
}
