import { expect, test } from "vitest";
import { nameForUpload } from "./manifest";

test.each([
  [["tides v1.2/a.md", "tides v1.2/b.pdf"], "tides v1.2"],
  [["Spring.zip"], "Spring"],
  [["Tides.pdf", "Tides.distillate.md", "claims.json"], "Tides"],
  [["B.docx", "A.pdf"], "A and B"],
  [["D", "C", "B", "A"].flatMap((id) => [`${id}.pdf`, `${id}.distillate.md`]), "A, B and 2 more"],
])("an upload of %j is named %s", (paths, name) => {
  expect(nameForUpload(paths.map((path) => ({ path })))).toBe(name);
});
