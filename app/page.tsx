import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { StartPage } from "@/components/projects/start-page";
import { HomeBar } from "@/components/shell/home-bar";
import { LAST_PROJECT_COOKIE } from "@/components/shell/last-project";
import { getAccount } from "@/lib/features/people/get-account";
import { listProjects } from "@/lib/features/projects/list-projects";
import { pathsOf } from "@/lib/features/projects/paths";
import { load } from "@/lib/server/load";

export default async function HomePage(): Promise<ReactNode> {
  const projects = await load(listProjects, {});
  const lastOpened = (await cookies()).get(LAST_PROJECT_COOKIE)?.value;
  const project = projects.find(({ id }) => id === lastOpened) ?? projects[0];
  if (project) redirect(pathsOf(project.id).queue);

  return (
    <>
      <HomeBar account={await load(getAccount, {})} projects={projects} />
      <StartPage title="Welcome to Quotegate" />
    </>
  );
}
