import { config } from "@/lib/platform/config";
import { migrate } from "./migrate";
import { migratePostgresql } from "./postgresql/migrate";
import { requireSharedSecret } from "./postgresql/shared-secret";

/** Makes the configured database ready for this release, or refuses it. Close it afterwards. */
export async function prepareDatabase(): Promise<void> {
  const { postgresqlUrl } = config();
  if (postgresqlUrl === undefined) {
    migrate();
    return;
  }
  await migratePostgresql(postgresqlUrl);
  await requireSharedSecret();
}
