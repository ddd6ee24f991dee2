import { expect, test } from "vitest";
import { importFaults } from "./rules";

test.each([
  ["app/page.tsx", 'import { a } from "@/lib/features/tasks/a";'],
  ["components/ui/a.tsx", 'import { useState } from "react";'],
  ["lib/features/batches/a.ts", 'import { b } from "@/lib/features/tasks/b";'],
  ["lib/checks/quote/a.ts", 'import { b } from "../rules";'],
  ["lib/text/a.ts", '// import { b } from "@/lib/platform/log";'],
  ["lib/cli/main.ts", 'import { version } from "@/package.json";'],
])("%s may hold %s", (file, source) => {
  expect(importFaults(file, source)).toEqual([]);
});

test.each([
  ["lib/text/a.ts", 'import { b } from "@/lib/checks/b";', "lib/checks is above lib/text"],
  ["lib/text/a.ts", 'export * from "../platform/log";', "lib/platform is above"],
  ["lib/features/audit/a.ts", 'import type { B } from "../people/b";', "people is above"],
  ["lib/server/a.ts", 'await import("@/components/b");', "components is above"],
  ["lib/checks/a.ts", 'import { headers } from "next/headers";', "must not know"],
  ["lib/formats/a.ts", 'import { raw } from "@prisma/client/runtime/client";', "must not know"],
  ["lib/platform/a.ts", 'import { b } from "@/tests/support/database";', "in no layer"],
  ["lib/features/unlisted/a.ts", "", "in no layer"],
])("%s may not hold %s", (file, source, reason) => {
  expect(importFaults(file, source)).toEqual([expect.stringContaining(reason)]);
});

test("a fault names its line", () => {
  const source = 'import { z } from "zod";\nimport React from "react";';
  expect(importFaults("lib/text/a.ts", source)[0]).toMatch(/^lib\/text\/a\.ts:2 imports react/);
});
