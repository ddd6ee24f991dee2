// What SQLite is told about its indexes. Left untold, it takes a project's id to narrow a search as
// well as a batch's does, and reads a whole project to find one batch's tasks. These figures are fixed
// and not measured, so a query has the same plan in a test as on a large server.
import { readFileSync } from "node:fs";

const ROWS = 1_000_000;

/** Into how many parts a column divides the rows. */
const PARTS: Record<string, number> = {
  droppedAt: 1,
  withdrawnAt: 1,
  hasText: 1,
  lane: 2,
  state: 3,
  status: 3,
  kind: 5,
  projectId: 20,
  actorId: 20,
  assigneeId: 50,
  type: 20,
  batchId: 5000,
  chapterId: 5000,
  runId: 5000,
  scopeId: 5000,
  uploadId: 20_000,
  distillateId: 20_000,
};

/** Any other column leaves a few rows. */
const USUAL_PARTS = 300_000;

const MODEL = /^model (\w+) \{$([^]*?)^\}/gm;
const INDEX = /@@(index|unique)\(\[([\w, ]+)\]\)/g;

/** The table's rows, then how many are left as each column of the index is given. */
function estimates(columns: string[], isUnique: boolean): number[] {
  let left = ROWS;
  const narrowing = columns.map((column) => {
    left = Math.ceil(left / (PARTS[column] ?? USUAL_PARTS));
    return left;
  });
  return [ROWS, ...(isUnique ? narrowing.with(-1, 1) : narrowing)];
}

export function sqliteStatistics(): string {
  const schema = readFileSync("prisma/schema.prisma", "utf8").replaceAll("\r\n", "\n");
  const rows = [...schema.matchAll(MODEL)].flatMap(([, table = "", body = ""]) =>
    Array.from(body.matchAll(INDEX), ([, kind, list = ""]) => {
      const columns = list.split(", ");
      const isUnique = kind === "unique";
      const name = [table, ...columns, isUnique ? "key" : "idx"].join("_");
      return `('${table}', '${name}', '${estimates(columns, isUnique).join(" ")}')`;
    }),
  );
  return `-- SetStatistics
ANALYZE sqlite_schema;
DELETE FROM sqlite_stat1;
INSERT INTO sqlite_stat1 VALUES
${rows.join(",\n")};

`;
}
