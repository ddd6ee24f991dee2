import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { ProjectPaths } from "@/lib/features/projects/paths";

const FORMATS = { xlsx: "Excel", csv: "CSV", md: "Markdown", json: "JSON" };

interface ResultActionsProps {
  runId: string;
  paths: ProjectPaths;
  /** The name of a download that takes the run and a format. */
  download: string;
  total: number;
  waiting: number;
}

export function ResultActions(props: ResultActionsProps): ReactNode {
  const { runId, paths, download, total, waiting } = props;
  return (
    <>
      <Menu label="Export">
        {Object.entries(FORMATS).map(([format, name]) => (
          <MenuItem key={format}>
            <a href={paths.download(download, { runId, format })}>{name}</a>
          </MenuItem>
        ))}
      </Menu>
      {total > 0 && (
        <ButtonLink variant={waiting > 0 ? "primary" : "plain"} href={paths.runReview(runId)}>
          {waiting > 0 ? `Review ${waiting.toLocaleString("en")}` : "Read beside the source"}
        </ButtonLink>
      )}
    </>
  );
}
