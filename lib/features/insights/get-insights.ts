import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { hiddenFrom } from "@/lib/features/tasks/blindness";
import { agreementFigures, type AgreementFigures } from "./agreement";
import { failureFigures, type FailureFigures } from "./failures";
import type { Figures } from "./figures";
import { openWorkFigures } from "./open-work";
import { taxonomyFigures, type TaxonomyFigures } from "./taxonomy";

export interface Insights {
  failures: FailureFigures;
  taxonomy: TaxonomyFigures;
  openWork: Figures;
  agreement: AgreementFigures;
  /** Left out of the figures, because this reader could recheck them. */
  hiddenQuotes: number;
}

export const getInsights = projectUseCase({
  permission: "read",
  input: z.object({}),
  run: async ({ db, actor, projectId }): Promise<Insights> => ({
    failures: await failureFigures(db, actor),
    taxonomy: await taxonomyFigures(db, projectId),
    openWork: await openWorkFigures(db, actor),
    agreement: await agreementFigures(db, actor),
    hiddenQuotes: await db.quote.count({
      where: { AND: [{ distillate: { projectId } }, hiddenFrom(actor)] },
    }),
  }),
});
