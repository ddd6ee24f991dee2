import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { ProjectPaths } from "@/lib/features/projects/paths";

const EVERY_FORMAT = {
  Excel: { format: "xlsx" },
  CSV: { format: "csv" },
  Markdown: { format: "md" },
  JSON: { format: "json" },
};

interface ResultActionsProps {
  runId: string;
  paths: ProjectPaths;
  /** The name of a download that takes the run and a format. */
  download: string;
  /** What each entry of the menu asks the download for. */
  exports?: Record<string, Record<string, string>>;
  total: number;
  waiting: number;
}

export function ResultActions(props: ResultActionsProps): ReactNode {
  const { runId, paths, download, exports = EVERY_FORMAT, total, waiting } = props;
  return (
    <>
      <Menu label="Export">
        {Object.entries(exports).map(([name, input]) => (
          <MenuItem key={name}>
            <a href={paths.download(download, { runId, ...input })}>{name}</a>
          </MenuItem>
        ))}
      </Menu>
      {total > 0 && (
        <ButtonLink variant={waiting > 0 ? "primary" : "plain"} href={paths.runReview(runId)}>
          {waiting > 0 ? `Review · ${waiting.toLocaleString("en")} left` : "Read beside the source"}
        </ButtonLink>
      )}
    </>
  );
}
