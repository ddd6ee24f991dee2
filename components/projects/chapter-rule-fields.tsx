import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { TextArea, TextField } from "@/components/ui/field";
import type { FormValues } from "@/components/ui/form";
import {
  DEFAULT_CHAPTER_RULES,
  type AddedCategory,
  type ChapterRules,
} from "@/lib/checks/chapter/rules";

function categoryFrom(line: string): AddedCategory {
  const [name = "", ...rest] = line.split(":");
  const words = rest
    .join(":")
    .split(/[,;]/)
    .map((word) => word.trim());
  return { name: name.trim(), words: words.filter(Boolean) };
}

export function chapterRulesFrom({ text }: FormValues): ChapterRules {
  const lines = text("categories")
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "");
  return {
    supportThreshold: Number(text("supportThreshold")),
    categories: lines.map(categoryFrom),
  };
}

export function ChapterRuleFields({ rules }: { rules: ChapterRules }): ReactNode {
  return (
    <Card title="What is asked of chapters">
      <div className="space-y-4 p-4.5">
        <TextField
          required
          label="Flag a claim whose support is under (percent)"
          name="supportThreshold"
          type="number"
          min={0}
          max={100}
          className="w-28"
          defaultValue={rules.supportThreshold}
          hint={`A higher figure flags more. No score clears a claim. The default is ${DEFAULT_CHAPTER_RULES.supportThreshold}.`}
        />
        <TextArea
          label="More categories for the manual pass"
          name="categories"
          className="field-sizing-content min-h-16"
          placeholder="Doses: mg, tablet, twice daily"
          defaultValue={rules.categories
            .map(({ name, words }) => `${name}: ${words.join(", ")}`)
            .join("\n")}
          hint="One a line: its name, a colon, and the words that put a claim in it."
        />
      </div>
    </Card>
  );
}
