import type { ReactNode } from "react";
import { HomeBar } from "@/components/shell/home-bar";
import { getAccount } from "@/lib/features/people/get-account";
import { listProjects } from "@/lib/features/projects/list-projects";
import { load } from "@/lib/server/load";

/** For the pages that need a sign-in but belong to no project. */
export default async function HomeLayout(props: { children: ReactNode }): Promise<ReactNode> {
  return (
    <>
      <HomeBar account={await load(getAccount, {})} projects={await load(listProjects, {})} />
      {props.children}
    </>
  );
}
