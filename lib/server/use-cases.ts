import * as batches from "@/lib/features/batches/use-cases";
import * as chapters from "@/lib/features/chapters/use-cases";
import * as models from "@/lib/features/models/use-cases";
import * as insights from "@/lib/features/insights/use-cases";
import * as people from "@/lib/features/people/use-cases";
import * as projects from "@/lib/features/projects/use-cases";
import * as purge from "@/lib/features/purge/use-cases";
import * as research from "@/lib/features/research/use-cases";
import * as runs from "@/lib/features/runs/use-cases";
import * as search from "@/lib/features/search/use-cases";
import * as sources from "@/lib/features/sources/use-cases";
import * as tasks from "@/lib/features/tasks/use-cases";
import * as uploads from "@/lib/features/uploads/use-cases";

/** Everything that a signed-in person can ask for as JSON. Each checks its own permission. */
export const useCases = {
  ...people,
  ...models,
  ...projects,
  ...tasks,
  ...runs,
  ...sources,
  ...batches,
  ...chapters,
  ...insights,
  ...uploads,
  ...search,
  ...research,
  ...purge,
};

export type UseCaseName = keyof typeof useCases;
export type InputOf<Name extends UseCaseName> = Parameters<(typeof useCases)[Name]>[1];
export type OutputOf<Name extends UseCaseName> = Awaited<ReturnType<(typeof useCases)[Name]>>;
