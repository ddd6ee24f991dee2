import { expect, test } from "vitest";
import { readTiers, type Tier } from "./read-tiers";

const read = (name: string, text: string): Promise<Tier[]> => readTiers(name, Buffer.from(text));

test.each([
  [
    "a.json",
    '[{"source_id":"F-1","tier":1,"rationale":"Official, dated"},{"source_id":"F-2","tier":"3"}]',
  ],
  ["a.json", '{"tiers":{"F-1":{"tier":1,"reason":"Official, dated"},"F-2":{"tier":3}}}'],
  ["a.jsonl", '{"id":"F-1","tier":1,"why":"Official, dated"}\n{"id":"F-2","tier":3}'],
  [
    "a.csv",
    "Our tiers\r\n\r\nSource ID;Tier;Rationale\r\nF-1;Tier 1;Official, dated\r\n;;\r\nF-2;3,0;\r\n",
  ],
  ["a.csv", "source,tier,notes\nF-1,1 (official),Official, dated\nF-2,T3\nf-2.md,3"],
])("reads %s holding %j", async (name, text) => {
  expect(await read(name, text)).toEqual([
    { sourceId: "F-1", tier: 1, rationale: "Official, dated" },
    { sourceId: "F-2", tier: 3, rationale: "" },
  ]);
});

test.each([
  ["F-1,5", /"F-1" \(line 2\) has the tier "5"/],
  ["F-1,2-3", /the tier "2-3"/],
  ["F-1,", /no tier/],
  [",2", /names no source/],
  ["F-1,2\nF-1,3", /tier 2 at line 2 and tier 3 at line 3/],
  ["", /No source tiers/],
])("refuses the rows %j", async (rows, message) => {
  await expect(read("a.csv", `source_id,tier\n${rows}`)).rejects.toThrow(message);
});
