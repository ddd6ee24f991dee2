import type { ReactNode } from "react";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { ProjectPaths } from "@/lib/features/projects/paths";

export function Layer2Export({
  paths,
  chapterId,
}: {
  paths: ProjectPaths;
  chapterId?: string;
}): ReactNode {
  return (
    <Menu label="Export for Layer 2">
      <MenuItem>
        <a href={paths.download("exportLayer2", { chapterId, format: "csv" })}>
          As a spreadsheet (CSV)
        </a>
      </MenuItem>
      <MenuItem>
        <a href={paths.download("exportLayer2", { chapterId, format: "json" })}>As JSON</a>
      </MenuItem>
    </Menu>
  );
}
