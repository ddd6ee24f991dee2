import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { IS_POSTGRESQL } from "@/tests/support/postgresql";
import { database } from "../client";

useTestDatabase();

test.runIf(IS_POSTGRESQL)(
  "a lost connection is an outage, stores nothing, and passes",
  async () => {
    const data = { name: "Handbook", rules: "{}" };
    const cutOff = database().$transaction(async (tx) => {
      await tx.project.create({ data });
      await tx.$executeRaw`SELECT pg_terminate_backend(pg_backend_pid())`;
    });
    await expect(cutOff).rejects.toMatchObject({ name: "Outage", kind: "unreachable" });
    await database().$transaction((tx) => tx.project.create({ data }));
    expect(await database().project.count()).toBe(1);
  },
);
