import Form from "next/form";
import type { ReactNode } from "react";
import { AddByAddress } from "@/components/research/collect/add-by-address";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { SourceList } from "@/lib/features/sources/list-sources";
import { SOURCE_STANDINGS, type SourceStanding } from "@/lib/features/sources/standing";
import { FilterLinks } from "./filter-links";
import { SourceTable } from "./source-table";
import { STANDINGS } from "./standing-badge";

interface SourcesPageProps {
  paths: ProjectPaths;
  list: SourceList;
  search: string | undefined;
  mayUpload: boolean;
}

const WHEN_NONE: Record<SourceStanding, string> = {
  admitted: "No source is admitted",
  candidate: "No version waits to be admitted",
  withdrawn: "No source is withdrawn",
  awaited: "No distillate waits for a source’s file",
  purged: "No source has been purged",
};

function NothingToList({ paths, list, search, mayUpload }: SourcesPageProps): ReactNode {
  if (list.counts.all === 0 && !search) {
    const upload = (
      <ButtonLink variant="primary" href={paths.upload}>
        Upload sources
      </ButtonLink>
    );
    return (
      <Empty title="No sources yet" action={mayUpload && upload}>
        A source is a document that quotes and claims are checked against. It appears here once
        someone uploads it or adds it by its address.
      </Empty>
    );
  }
  const showAll = <ButtonLink href={paths.sources}>Show all sources</ButtonLink>;
  if (search) {
    return (
      <Empty title={`Nothing here matches “${search}”`} action={showAll}>
        The search looks at ids and titles.
      </Empty>
    );
  }
  const title =
    list.standing && list.total === 0 ? WHEN_NONE[list.standing] : "The list ends before this page";
  return (
    <Empty title={title} action={showAll}>
      The project has other sources.
    </Empty>
  );
}

export function SourcesPage(props: SourcesPageProps): ReactNode {
  const { paths, list, search } = props;
  const standings = SOURCE_STANDINGS.filter((each) => each !== "purged" || list.counts.purged > 0);
  const filters = [null, ...standings].map((standing) => ({
    name: standing ? STANDINGS[standing].name : "All",
    count: list.counts[standing ?? "all"],
    href: withQuery(paths.sources, { standing: standing ?? undefined, search }),
    isCurrent: standing === list.standing,
  }));
  return (
    <Page
      title="Sources"
      summary="Quotes and claims are checked only against a version that a coordinator has admitted."
      actions={<AddByAddress />}
    >
      {list.tierWarning && (
        <Notice tone="warn">{list.tierWarning} This is advice, and blocks nothing.</Notice>
      )}
      <Card>
        {(list.counts.all > 0 || search) && (
          <div className="border-line flex flex-wrap items-center justify-between gap-2 border-b px-2.5 py-2">
            <FilterLinks label="Status" filters={filters} />
            <Form action={paths.sources} role="search" className="max-sm:w-full">
              {list.standing && <input type="hidden" name="standing" value={list.standing} />}
              <input
                key={search}
                type="search"
                name="search"
                aria-label="Search ids and titles"
                placeholder="Search ids and titles"
                maxLength={200}
                defaultValue={search}
                className="border-field-line bg-surface placeholder:text-muted h-8 w-full rounded-lg border px-2.5 text-[0.8125rem] focus-visible:outline-offset-0 sm:w-56"
              />
            </Form>
          </div>
        )}
        {list.rows.length > 0 ? <SourceTable sources={list.rows} /> : <NothingToList {...props} />}
        <Pager
          page={list}
          path={paths.sources}
          query={{ standing: list.standing ?? undefined, search }}
        />
      </Card>
    </Page>
  );
}
