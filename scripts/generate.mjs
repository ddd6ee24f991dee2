// npm run generate: writes the database client from prisma/schema.prisma.
import { runNode } from "./support/run.mjs";

// Prisma downloads its native engine unless it is told where one is, and closed networks refuse
// the download. Generating never runs that engine, so any existing file will do.
runNode("node_modules/prisma/build/index.js", ["generate", "--no-hints"], {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
});
