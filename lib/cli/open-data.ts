import { config } from "@/lib/platform/config";
import { existingDatabaseFile } from "@/lib/platform/database/location";
import { migrate } from "@/lib/platform/database/migrate";
import { requireCurrentSchema } from "@/lib/platform/database/postgresql/migrate";

/** For a command that looks after a server. It never makes a database, and needs no secret. */
export async function openData(folder: string | undefined): Promise<void> {
  if (folder !== undefined) process.env.QUOTEGATE_DATA = folder;
  const { postgresqlUrl } = config();
  if (postgresqlUrl !== undefined) return requireCurrentSchema(postgresqlUrl);
  existingDatabaseFile();
  migrate();
}
