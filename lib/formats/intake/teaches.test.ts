import { expect, test } from "vitest";
import { teaches } from "./teaches";

test.each([
  "## 1.1 Learning Outcomes",
  "### 🎯 What you’ll learn",
  "**Lesson objectives:**",
  "LEARNING GOALS\n--------------",
  "<h2>Chapter Objectives</h2>",
  "Welcome. By the end of this unit, you should be able to:",
  "## Objectives\n\nClay is soft [SRC-001].",
  "## Objectives\n\n## Knowledge check",
])("%j marks a chapter", (markdown) => {
  expect(teaches(markdown)).toBe(true);
});

test.each([
  "## Objectives\n\nCut costs.\n\n## Assessment",
  "Teachers should write learning objectives.",
  "- Learning objectives",
  "```\n## Learning Objectives\n```",
  "In this section you will:",
])("%j does not", (markdown) => {
  expect(teaches(markdown)).toBe(false);
});
