// One signed-in person, who asks the server what their browser would.
import { Agent, request, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { pathsOf, withQuery } from "@/lib/features/projects/paths";
import type { InputOf, OutputOf, UseCaseName } from "@/lib/server/use-cases";
import { PASSWORD, type TestAccount } from "@/tests/support/accounts";
import type { Files } from "./inputs";
import type { Site } from "./site";

/** As many as a browser opens to one host. Idle ones close before the server would close them. */
const CONNECTIONS = { keepAlive: true, maxSockets: 6, timeout: 4000 };
const AS_A_BROWSER = { "content-type": "application/json", "accept-encoding": "gzip" };
const FILES_AT_ONCE = 3;
const LONGEST_WAIT_MS = 120_000;

/** What Next writes into a page that fails after its status was sent. */
const FAILED_PAGE = /data-dgst|NEXT_HTTP_ERROR_FALLBACK/;

export async function waitUntil(
  what: string,
  pauseMs: number,
  isSo: () => Promise<boolean>,
): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`It never came to pass that ${what}.`);
    await sleep(pauseMs);
  }
}

export class Visitor {
  cookie = "";
  /** How many requests it has made. */
  requests = 0;
  private readonly agent = new Agent(CONNECTIONS);
  private readonly projectId: string;

  private constructor(private readonly site: Site) {
    this.projectId = site.team.projectId;
  }

  static async signIn(site: Site, { email }: TestAccount): Promise<Visitor> {
    const visitor = new Visitor(site);
    await visitor.send("POST", "/api/access/signIn", JSON.stringify({ email, password: PASSWORD }));
    return visitor;
  }

  async call<Name extends UseCaseName>(
    name: Name,
    input: Omit<InputOf<Name>, "projectId">,
  ): Promise<OutputOf<Name>> {
    const body = JSON.stringify({ ...input, projectId: this.projectId });
    return JSON.parse(await this.send("POST", `/api/app/${name}`, body)) as OutputOf<Name>;
  }

  async pulse(): Promise<void> {
    await this.send("GET", withQuery("/api/pulse", { projectId: this.projectId }));
  }

  /** To the last byte of its HTML. */
  async open(address: string): Promise<void> {
    if (FAILED_PAGE.test(await this.send("GET", address))) throw new Error(`${address} failed.`);
  }

  /** Returns once every file has arrived. The checks have then yet to run. */
  async upload(files: Files): Promise<string> {
    const listed = Object.entries(files).map(([path, content]) => {
      return { path, size: Buffer.byteLength(content) };
    });
    const { uploadId, wanted } = await this.call("startUpload", { files: listed });
    const sendInTurn = async (): Promise<void> => {
      for (let file = wanted.shift(); file; file = wanted.shift()) {
        const content = files[file.path] ?? "";
        const query = { uploadFileId: file.uploadFileId, size: Buffer.byteLength(content) };
        await this.send(
          "PUT",
          withQuery("/api/upload", { ...query, projectId: this.projectId }),
          content,
        );
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, sendInTurn));
    await this.call("finishUpload", { uploadId });
    return uploadId;
  }

  /** Watches the report as its page does, until the batch has its tasks. Returns the batch's id. */
  async awaitBatch(uploadId: string, pauseMs: number): Promise<string> {
    const { db } = this.site;
    await waitUntil("the upload's job ended", pauseMs, async () => {
      return (await this.call("getUploadReport", { uploadId })).state !== "running";
    });
    const { state, tally, batches } = await this.call("getUploadReport", { uploadId });
    const batchId = batches[0]?.id;
    if (state !== "done" || tally.refused > 0 || !batchId) {
      throw new Error(`An upload is ${state}: ${JSON.stringify(tally)}`);
    }
    await waitUntil("the batch had tasks", pauseMs, async () => {
      return (await db.task.findFirst({ where: { batchId } })) !== null;
    });
    await this.open(pathsOf(this.projectId).uploadReport(uploadId));
    return batchId;
  }

  private async send(method: string, address: string, body?: string | Uint8Array): Promise<string> {
    const { url } = this.site;
    const headers = { cookie: this.cookie, origin: url, ...AS_A_BROWSER };
    this.requests += 1;
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url + address, { method, headers, agent: this.agent }, resolve)
        .on("error", reject)
        .end(body);
    });
    const bytes = await buffer(response);
    const isCompressed = response.headers["content-encoding"] === "gzip";
    const text = (isCompressed ? gunzipSync(bytes) : bytes).toString();
    if (response.statusCode !== 200) {
      throw new Error(`${address} answered ${response.statusCode}: ${text.slice(0, 200)}`);
    }
    const given = response.headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]);
    this.cookie ||= given?.join("; ") ?? "";
    return text;
  }
}
