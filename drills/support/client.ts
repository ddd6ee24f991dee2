import type { AccessInput, AccessStep } from "@/lib/server/auth-steps";
import type { InputOf, OutputOf, UseCaseName } from "@/lib/server/use-cases";

const TIMEOUT_MS = 300_000;

/** The server answered, and not with a success. */
export class Declined extends Error {
  constructor(
    readonly status: number,
    readonly body: string,
    readonly headers: Headers,
  ) {
    super(`HTTP ${status} ${body.slice(0, 500)}`);
  }
}

/** No whole answer came, so the request may or may not have been carried out. */
export class Unanswered extends Error {}

export interface Request {
  method?: string;
  body?: string | Uint8Array | ReadableStream<Uint8Array>;
  headers?: Record<string, string>;
}

/** Stands between a client and its server, to send a request again or to watch it. */
export type Courier = (name: string, send: () => Promise<Buffer>) => Promise<Buffer>;

/** One person's browser or one agent, without the pages. */
export class Client {
  projectId = "";
  courier: Courier = (_name, send) => send();
  readonly cookies = new Map<string, string>();

  constructor(
    public server: { url: string },
    private readonly token?: string,
  ) {}

  request(path: string, request: Request = {}): Promise<Buffer> {
    const name = /(\w+)(\?|$)/.exec(path)?.[1] ?? path;
    return this.courier(name, () => this.send(path, request));
  }

  async post<Output>(path: string, input: unknown, headers?: Request["headers"]): Promise<Output> {
    const answer = await this.request(path, {
      method: "POST",
      body: JSON.stringify(input),
      headers,
    });
    return JSON.parse(answer.toString()) as Output;
  }

  call<Name extends UseCaseName>(
    name: Name,
    input: Omit<InputOf<Name>, "projectId">,
  ): Promise<OutputOf<Name>> {
    return this.post(`/api/app/${name}`, { projectId: this.projectId, ...input });
  }

  async access<Step extends AccessStep>(step: Step, input: AccessInput<Step>): Promise<void> {
    await this.post(`/api/access/${step}`, input);
  }

  download(name: string, input: Record<string, string>): Promise<Buffer> {
    const query = new URLSearchParams({ projectId: this.projectId, ...input });
    return this.request(`/api/download/${name}?${query.toString()}`);
  }

  private credentials(): Record<string, string> {
    if (this.token !== undefined) return { authorization: `Bearer ${this.token}` };
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { cookie, origin: this.server.url };
  }

  private async send(path: string, { method, body, headers }: Request): Promise<Buffer> {
    let response: Response;
    let answer: Buffer;
    try {
      response = await fetch(this.server.url + path, {
        method,
        body,
        headers: { "content-type": "application/json", ...this.credentials(), ...headers },
        redirect: "manual",
        duplex: "half",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      } as RequestInit);
      answer = Buffer.from(await response.arrayBuffer());
    } catch (cause) {
      throw new Unanswered(`${path} got no answer (${String((cause as Error).cause ?? cause)}).`);
    }
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      this.cookies.set(name, value);
    }
    if (response.ok) return answer;
    throw new Declined(response.status, answer.toString(), response.headers);
  }
}

/** The refusal that the request is expected to meet. */
export async function refusalOf(request: Promise<unknown>): Promise<Declined> {
  try {
    await request;
  } catch (error) {
    if (error instanceof Declined) return error;
    throw error;
  }
  throw new Error("The server accepted it.");
}
