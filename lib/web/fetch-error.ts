import { STATUS_CODES } from "node:http";
import { InputError } from "@/lib/text/input-error";

/** Why one address gave nothing. It never stops a run. */
export class FetchError extends InputError {
  /** The status that the site answered with, if it answered. */
  readonly status: number | undefined;
  /** True where a rule of ours or the site's said to leave it, so nothing went wrong. */
  readonly isSkip: boolean;

  constructor(message: string, facts: { status?: number; isSkip?: boolean } = {}) {
    super(message);
    this.status = facts.status;
    this.isSkip = facts.isSkip ?? false;
  }
}

export const SAVE_IT = "Save it from your browser and upload it.";

export function errorOfStatus(status: number): FetchError {
  const answer = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
  let message = `The site answered with an error (${answer}).`;
  if (status === 404 || status === 410) message = `There is no page at this address (${answer}).`;
  if (status === 401 || status === 403) {
    message = `The site wants a sign-in, or turns programs away (${answer}). ${SAVE_IT}`;
  }
  if (status === 429 || status >= 500) {
    message = `The site is busy or out of order (${answer}). Try again later.`;
  }
  return new FetchError(message, { status });
}

/** The innermost code: `fetch` wraps whatever went wrong in a TypeError. */
function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const own = "code" in error && typeof error.code === "string" ? error.code : undefined;
  return codeOf(error.cause) ?? own;
}

export function errorOfConnection(error: unknown, { host }: URL): FetchError {
  const code = codeOf(error) ?? "";
  if (/^(?:ENOTFOUND|EAI_|ENODATA)/.test(code)) {
    return new FetchError(`No site called ${host} was found. Check the spelling.`);
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return new FetchError(`The certificate of ${host} cannot be trusted (${code}).`);
  }
  if (code.startsWith("ERR_SSL")) {
    return new FetchError(`${host} does not answer over https. Try the address with http://.`);
  }
  if (/^Z_|^ERR__ERROR_/.test(code)) return new FetchError(`${host} sent a damaged page.`);
  if (/^(?:ECONNREFUSED|E\w+UNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT|)$/.test(code)) {
    return new FetchError(`${host} could not be reached. Check the address, or try again later.`);
  }
  return new FetchError(`The connection to ${host} broke off. Try again later.`);
}
