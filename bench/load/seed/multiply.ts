// Copies a project's rows within its own SQLite database, each copy under ids and names of its own.
import Sqlite from "libsql";
import { digestPayload, hashEnvelope, type Envelope } from "@/lib/formats/audit/chain";
import { stampOf } from "./review-part";

type Row = Record<string, string | number | null>;

/** Stored files are not among them: a copy of a source shares the bytes of its original. */
const COPIED = `Job Upload UploadFile Source SourceVersion Reading Batch BatchEntry Distillate
  DistillateVersion Quote QuoteHandler DrawRound Approval Chapter ChapterVersion Claim
  ChapterSignature Task Decision Receipt InboxItem Run Finding`.split(/\s+/);

/** What a hash covers stays as it is. So a copy of a chapter cites the sources that its original does. */
const KEPT = `DistillateVersion.text Receipt.manifest ChapterSignature.covers Claim.sourceIds
  Claim.received Claim.evidence`.split(/\s+/);

/** Stands in a mould where each copy's number goes. */
const BLANK = "§";
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

class Multiplier {
  private readonly ids: Set<unknown>;
  private readonly events: Row[];

  constructor(private readonly connection: Sqlite.Database) {
    const rows = [...COPIED, "AuditEvent"].flatMap((table) => this.all(`SELECT * FROM "${table}"`));
    this.ids = new Set(rows.map(({ id }) => id));
    this.events = this.all(
      `
      SELECT * FROM AuditEvent JOIN AuditPayload ON eventId = id
      WHERE sequence >= (SELECT min(sequence) FROM AuditEvent WHERE type = 'upload.received')
      ORDER BY sequence`,
    ).map((event) => this.mouldOf("AuditEvent", event));
  }

  private all(query: string): Row[] {
    return this.connection.prepare(query).all() as Row[];
  }

  /** The ids that are made here have a 4 where their copies get an 8, so no two can be the same. */
  private blanked(text: string): string {
    return text
      .replace(UUID, (id) => (this.ids.has(id) ? `${id.slice(0, 14)}8${BLANK}${id.slice(18)}` : id))
      .replaceAll(stampOf(0), `${BLANK}x`);
  }

  private mouldOf(table: string, row: Row): Row {
    const columns = Object.entries(row).map(([column, value]) => {
      if (typeof value !== "string" || KEPT.includes(`${table}.${column}`)) return [column, value];
      return [column, column === "requestId" ? `${value}-${BLANK}` : this.blanked(value)];
    });
    return Object.fromEntries(columns) as Row;
  }

  private inserter(table: string, columns: string[]): (row: Row) => void {
    const names = columns.map((column) => `"${column}"`).join();
    const blanks = columns.map(() => "?").join();
    const insert = this.connection.prepare(`INSERT INTO "${table}" (${names}) VALUES (${blanks})`);
    return (row) => void insert.run(columns.map((column) => row[column]));
  }

  copyTable(table: string, copies: number): void {
    const rows = this.all(`SELECT * FROM "${table}"`);
    const columns = Object.keys(rows[0] ?? {});
    if (columns.length === 0) return;
    this.connection.exec(`CREATE TEMP TABLE mould AS SELECT * FROM "${table}" WHERE FALSE`);
    rows.map((row) => this.mouldOf(table, row)).forEach(this.inserter("mould", columns));

    const filled = columns.map((column) => {
      if (column === "sequence") return `sequence + :copy * ${this.events.length}`;
      if (["Batch", "Run"].includes(table) && column === "number")
        return `number + :copy * ${rows.length}`;
      const isText = rows.some((row) => typeof row[column] === "string");
      return isText ? `replace("${column}", '${BLANK}', printf('%03d', :copy))` : `"${column}"`;
    });
    const fill = this.connection.prepare(
      `INSERT INTO "${table}" SELECT ${filled.join()} FROM mould`,
    );
    for (let copy = 1; copy <= copies; copy++) fill.run({ copy });
    this.connection.exec("DROP TABLE mould");
  }

  /** Each is chained to the one before it, so the whole log verifies. */
  copyEvents(copies: number): void {
    const columnsOf = (table: string): string[] =>
      this.all(`SELECT name FROM pragma_table_info('${table}')`).map(({ name }) => String(name));
    const inserters = ["AuditEvent", "AuditPayload"].map((table) => {
      return this.inserter(table, columnsOf(table));
    });
    let { sequence, hash } = this.events.at(-1) as { sequence: number; hash: string };
    for (let copy = 1; copy <= copies; copy++) {
      const moulds = JSON.stringify(this.events).replaceAll(BLANK, stampOf(copy).slice(0, -1));
      for (const event of JSON.parse(moulds) as Row[]) {
        const payloadDigest = digestPayload(String(event.salt), String(event.body));
        const linked = { ...event, payloadDigest, sequence: ++sequence, previousHash: hash };
        hash = hashEnvelope({ ...linked, time: new Date(String(event.time)) } as Envelope);
        for (const insert of inserters) insert({ ...linked, hash });
      }
    }
    const end = "UPDATE Project SET eventCount = ?, lastEventHash = ?";
    this.connection.prepare(end).run([sequence, hash]);
  }
}

/** The file must hold one project, made by `reviewPart` under the first stamp. */
export function multiply(file: string, copies: number): void {
  const connection = new Sqlite(file);
  connection.exec(`
    PRAGMA foreign_keys = OFF; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
    PRAGMA cache_size = -1000000; BEGIN`);
  const multiplier = new Multiplier(connection);
  multiplier.copyEvents(copies);
  for (const table of COPIED) multiplier.copyTable(table, copies);
  const [broken] = connection.prepare("PRAGMA foreign_key_check").all();
  if (broken)
    throw new Error(`A copy refers to a row that is not there: ${JSON.stringify(broken)}`);
  connection.exec("COMMIT; PRAGMA journal_mode = WAL");
  connection.close();
}
