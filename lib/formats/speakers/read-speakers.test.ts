import { expect, test } from "vitest";
import { readSpeakers, type Speaker } from "@/lib/formats/speakers/read-speakers";

const read = (name: string, text: string): Promise<Speaker[]> =>
  readSpeakers(name, new TextEncoder().encode(text));

test.each([
  ["a.csv", 'name,role\nInes Okafor,"Chair, Harbour Board"\nBen Cole,'],
  [
    "a.csv",
    "\ufeffSpeakers at the hearing\r\n\r\nSpeaker;Title;Organisation\r\nInes Okafor;Chair;Harbour Board\r\nBen Cole;;\r\n;;",
  ],
  ["a.csv", "Name,Role\nInes Okafor,Chair, Harbour Board\nBen Cole"],
  ["a.csv", 'Ines Okafor,"Chair, Harbour Board"\nBen Cole,'],
  ["a.md", "| Name | Role |\n|---|---|\n| Ines Okafor | Chair, Harbour Board |\n| Ben Cole | |"],
  ["a.txt", "Speakers:\n- Ines Okafor: Chair, Harbour Board\n- Ben Cole"],
  ["a.txt", "Speakers\n1. Ines Okafor (Chair, Harbour Board)\n2. Ben Cole"],
  ["a.txt", "Ines Okafor – Chair, Harbour Board\n\nBen Cole\nBen Cole"],
  ["a.json", '{"Ines Okafor": "Chair, Harbour Board", "Ben Cole": null}'],
  [
    "a.json",
    '{"name": "Hearing", "speakers": [{"name": "Ines Okafor", "role": "Chair, Harbour Board"}, "Ben Cole"]}',
  ],
  ["a.json", '{"Ines Okafor": {"role": "Chair", "affiliation": "Harbour Board"}, "Ben Cole": {}}'],
  [
    "a.yaml",
    "speakers:\n  - name: Ines Okafor\n    role: Chair, Harbour Board\n  - name: Ben Cole",
  ],
])("%s: %j", async (name, text) => {
  expect(await read(name, text)).toEqual([
    { id: "Ines Okafor", name: "Ines Okafor", role: "Chair, Harbour Board", aliases: [] },
    { id: "Ben Cole", name: "Ben Cole", role: null, aliases: [] },
  ]);
});

test.each([
  ["a.csv", "speaker_id,name,role\nSPEAKER_00,Ines Okafor,Chair"],
  ["a.csv", "Speaker,Name,Role\nSPEAKER_00,Ines Okafor,Chair"],
  ["a.txt", "SPEAKER_00 = Ines Okafor, Chair"],
  ["a.json", '{"SPEAKER_00": "Ines Okafor (Chair)"}'],
  ["a.json", '{"SPEAKER_00": {"name": "Ines Okafor", "role": "Chair"}}'],
])("a label is kept as the id in %s: %j", async (name, text) => {
  expect(await read(name, text)).toMatchObject([
    { id: "SPEAKER_00", name: "Ines Okafor", role: "Chair" },
  ]);
});

test("aliases are a list or a cell", async () => {
  const aliases = ["the chair", "IO"];
  expect(await read("a.csv", "name,aliases\nInes Okafor,the chair; IO")).toMatchObject([
    { aliases },
  ]);
  expect(await read("a.json", JSON.stringify([{ name: "Ines Okafor", aliases }]))).toMatchObject([
    { aliases },
  ]);
});

test.each([
  ["a.txt", "", "No speakers were found"],
  ["a.csv", "name,role\n", "No speakers were found"],
  ["a.csv", "name,role\nInes Okafor,Chair\n,Clerk", "The speaker at line 3 has no name"],
  [
    "a.csv",
    "id,name\nS1,Ines Okafor\nS1,Ben Cole",
    '"S1" is listed differently at line 2 and line 3',
  ],
  ["a.csv", "id,role\nS1,Chair", 'The headings on line 1 have no "name"'],
  ["a.txt", "word ".repeat(40), "line 1 is too long for a name"],
  ["a.json", '[{"name": "Ines', "may have been cut off"],
  ["a.yaml", "a: b\n  c: d", "The YAML cannot be read at line"],
])("%s: %j is refused", async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(message);
});
