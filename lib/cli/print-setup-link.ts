// The entry of a process that `serve` runs once. The build bundles it into dist/setup.
import { issueSetupLink } from "@/lib/features/people/setup-link";
import { closeDatabase } from "@/lib/platform/database/client";
import { messageOf } from "@/lib/platform/errors";

try {
  console.log(JSON.stringify(await issueSetupLink()));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  await closeDatabase();
}
