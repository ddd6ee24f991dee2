import { z } from "zod";
import type { ChapterRules } from "@/lib/checks/chapter/rules";
import type { Rules } from "@/lib/checks/rules";
import { parseChapterRules } from "./chapter-rules";
import type { Member } from "./member";
import { parseRules } from "./project-rules";
import { projectUseCase } from "./use-case";

export interface ProjectView {
  id: string;
  name: string;
  rules: Rules;
  chapterRules: ChapterRules;
  seedClaims: string[];
  isHighRisk: boolean;
  isArchived: boolean;
  me: Member;
}

export const getProject = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, projectId, actor }): Promise<ProjectView> {
    const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });
    return {
      id: project.id,
      name: project.name,
      rules: parseRules(project.rules),
      chapterRules: parseChapterRules(project.chapterRules),
      seedClaims: JSON.parse(project.seedClaims) as string[],
      isHighRisk: project.isHighRisk,
      isArchived: project.archivedAt !== null,
      me: actor,
    };
  },
});
