// The work that the drills interrupt, done over HTTP as the pages do it.
import { randomUUID } from "node:crypto";
import path from "node:path";
import type { UploadReport } from "@/lib/features/uploads/get-upload-report";
import type { TaskKind } from "@/lib/platform/generated/enums";
import type { AccessInput } from "@/lib/server/auth-steps";
import { itemAt } from "@/lib/text/item-at";
import { firstQuotes, MISQUOTE, quote, sourceWithDistillate } from "@/tests/support/drafts";
import type { Files } from "@/tests/support/upload";
import { Client } from "./client";
import { until } from "./drill";
import { Ledger } from "./ledger";
import type { Server } from "./server";

export const PASSWORD = "four plain words together";
export const QUOTES_OF_A_SOURCE = 5;

export interface Team {
  coordinator: Client;
  reviewer: Client;
  agent: Client;
  ledger: Ledger;
}

function newcomer(name: string, token: string): AccessInput<"setUp"> {
  return { token, name, email: `${name.toLowerCase()}@example.org`, password: PASSWORD };
}

/** On a server that has no account yet. */
export async function setUpTeam(server: Server): Promise<Team> {
  const [coordinator, reviewer] = [new Client(server), new Client(server)];
  await coordinator.access("setUp", newcomer("Coordinator", server.setupToken));
  const { projectId } = await coordinator.call("createProject", { name: "Handbook" });
  coordinator.projectId = projectId;
  reviewer.projectId = projectId;
  const link = await coordinator.call("inviteMember", { label: "Reviewer", roles: ["reviewer"] });
  await reviewer.access("joinAsNewcomer", newcomer("Reviewer", path.basename(link.path)));
  const { secret } = await coordinator.call("issueToken", { name: "Drafter", role: "agent" });
  return { coordinator, reviewer, agent: new Client(server, secret), ledger: new Ledger() };
}

/** A source, and its distillate with one misquote. */
export function batchFiles(label: string): Files {
  const quotes = firstQuotes(QUOTES_OF_A_SOURCE).with(1, quote(2, { text: MISQUOTE }));
  return sourceWithDistillate(label, { quotes });
}

export function sendFile(
  { coordinator }: Team,
  uploadFileId: string,
  body: Uint8Array | ReadableStream<Uint8Array>,
  size: number,
): Promise<unknown> {
  const { projectId } = coordinator;
  const query = new URLSearchParams({ projectId, uploadFileId, size: String(size) });
  return coordinator.request(`/api/upload?${query.toString()}`, { method: "PUT", body });
}

/** Returns the id of an upload that has all its files and waits to be finished. */
export async function sendFiles(team: Team, files: Files): Promise<string> {
  const bytesOf = (name: string): Buffer => Buffer.from(files[name] ?? "");
  const listed = Object.keys(files).map((name) => ({ path: name, size: bytesOf(name).length }));
  const { uploadId, wanted } = await team.coordinator.call("startUpload", { files: listed });
  for (const { uploadFileId, path: name } of wanted) {
    const bytes = bytesOf(name);
    await sendFile(team, uploadFileId, bytes, bytes.length);
    team.ledger.noteFile(uploadFileId, bytes);
  }
  return uploadId;
}

export async function finishUpload(team: Team, uploadId: string): Promise<void> {
  await team.coordinator.call("finishUpload", { uploadId });
  team.ledger.uploads.add(uploadId);
}

export function reportOf({ coordinator }: Team, uploadId: string): Promise<UploadReport> {
  return until("an upload to be read", async () => {
    const report = await coordinator.call("getUploadReport", { uploadId });
    return report.state !== "running" && report;
  });
}

export async function upload(team: Team, files: Files): Promise<UploadReport> {
  const uploadId = await sendFiles(team, files);
  await finishUpload(team, uploadId);
  return reportOf(team, uploadId);
}

/** The id of the batch, if every file was taken in. */
export function batchOf({ state, tally, files, batches }: UploadReport): string {
  if (state === "done" && tally.refused === 0) return itemAt(batches, 0).id;
  const messages = files.rows.map(({ outcome, message }) => `${outcome} ${message}`);
  throw new Error(`An upload is ${state}: ${messages.join("; ")}`);
}

export interface OpenedTask {
  taskId: string;
  fingerprint: string;
  requestId: string;
}

export async function openTasks(
  person: Client,
  batchId: string,
  kind: TaskKind,
): Promise<OpenedTask[]> {
  const { items } = await person.call("getBatchQueue", { batchId });
  const open = items.filter((item) => item.kind === kind && item.standing === "open");
  const tasks: OpenedTask[] = [];
  for (const { taskId } of open) {
    const { task } = await person.call("getQuoteCard", { taskId });
    tasks.push({ taskId, fingerprint: task.fingerprint, requestId: randomUUID() });
  }
  return tasks;
}

/** Repairs, spot-checks, rechecks and approves it. */
export async function review(team: Team, batchId: string): Promise<void> {
  const { coordinator, reviewer, ledger } = team;
  const steps = [
    { person: coordinator, kind: "repair", useCase: "repairQuote" },
    { person: coordinator, kind: "spotCheck", useCase: "spotCheckQuote" },
    { person: reviewer, kind: "recheck", useCase: "recheckQuote" },
  ] as const;
  for (const { person, kind, useCase } of steps) {
    for (const task of await openTasks(person, batchId, kind)) {
      await person.call(useCase, { ...task, ...(kind !== "repair" && { verdict: "confirmed" }) });
      ledger.decisions.add(task.requestId);
    }
  }
  const { fingerprint } = await coordinator.call("getBatch", { batchId });
  await coordinator.call("approveBatch", { batchId, fingerprint });
  ledger.approvals.add(batchId);
}

/** From the upload to the approval. Returns the batch's id. */
export async function workThrough(team: Team, files: Files): Promise<string> {
  const batchId = batchOf(await upload(team, files));
  await review(team, batchId);
  return batchId;
}
