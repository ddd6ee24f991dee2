import { MOST_UNFINISHED_RUNS_OF_TOKEN } from "@/lib/features/runs/start-run";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { KEY_LIFETIME_HOURS, RATE_LIMIT } from "./limits";
import { API_PATHS } from "./paths";

/** What holds for every operation. The OpenAPI document and the reference page both begin with it. */
export const CONVENTIONS: Record<string, string> = {
  Tokens:
    "Send `Authorization: Bearer TOKEN`. A coordinator makes a token on the project’s Members page. It opens that one project, as an agent or a viewer. No token can approve, admit a source, add a citation, remove a quote or hand a claim on.",
  Lists: `A page holds up to ${PAGE_SIZE} items. Pass its \`next_cursor\` as \`cursor\` until that is null. No item is repeated or skipped because others came or went.`,
  Retries: `Where an operation takes an \`Idempotency-Key\`, a repeat within ${KEY_LIFETIME_HOURS} hours gets the first answer and changes nothing. A request that failed keeps no key. Every other operation is safe to repeat.`,
  Limits: `A token may make ${RATE_LIMIT.requests} requests in ${RATE_LIMIT.seconds} seconds, over REST and MCP together. The \`RateLimit\` header says how many are left, and a refusal carries \`Retry-After\`. It may have ${MOST_UNFINISHED_RUNS_OF_TOKEN} runs unfinished.`,
  Offsets:
    "A span is `[start, end)` in Unicode code points of the text that `read_source` returns.",
  Changes:
    "Version 1 only grows: operations, optional inputs, fields in answers and values in their lists of choices may be added. Ignore those that you do not know. An unknown input is refused.",
  MCP: `\`${API_PATHS.mcp}\` takes the same tokens over Streamable HTTP. Its tools have the names, inputs and answers of the operations, apart from transfers and files.`,
};
