import { Client, type ClientConfig } from "pg";
import { codeOf, messageOf } from "@/lib/platform/errors";
import { InputError } from "@/lib/text/input-error";

const CONNECT_TIMEOUT_MS = 10_000;

const SESSION_SETTINGS = [
  // Prisma names this schema in its statements, and ours must find the same tables.
  "search_path=public",
  // Whoever has waited for a lock must see what its holder wrote.
  String.raw`default_transaction_isolation=read\ committed`,
  // Compiling a statement takes far longer than running any of ours.
  "jit=off",
];

export function connectionSettings(url: string): ClientConfig {
  return {
    connectionString: url,
    application_name: "quotegate",
    options: SESSION_SETTINGS.map((setting) => `-c ${setting}`).join(" "),
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  };
}

/** For messages, so it leaves out the user, the password and the options. */
export function describeDatabase(url: string): string {
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

/** A connection of its own, outside Prisma. Closing it rolls back whatever `work` left open. */
export async function withConnection<Result>(
  url: string,
  work: (connection: Client) => Promise<Result>,
): Promise<Result> {
  const connection = new Client(connectionSettings(url));
  // A lost connection also fails the statement in hand or the next one, which reports it.
  connection.on("error", () => undefined);
  try {
    await connection.connect();
  } catch (error) {
    const cause = messageOf(error) || codeOf(error);
    throw new InputError(
      `Cannot connect to ${describeDatabase(url)} (${cause}). Check DATABASE_URL, and that PostgreSQL is running.`,
    );
  }
  try {
    return await work(connection);
  } finally {
    await connection.end();
  }
}
