import { Fragment, type ReactNode } from "react";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import type { ProjectPaths } from "@/lib/features/projects/paths";

const TABLE_FORMATS = { xlsx: "Excel", csv: "CSV", json: "JSON", md: "Markdown" };

interface Group {
  title: string;
  files: [name: string, href: string][];
}

function asTables(hrefOf: (format: string) => string): Group["files"] {
  return Object.entries(TABLE_FORMATS).map(([format, name]) => [name, hrefOf(format)]);
}

function layer2Group(paths: ProjectPaths, chapterId?: string): Group {
  return {
    title: "Claims in Layer 2, with columns for the verdicts",
    files: asTables((format) => paths.download("exportLayer2", { chapterId, format })),
  };
}

function chapterGroups(
  { id: chapterId, text, handed, flags }: ChapterView,
  paths: ProjectPaths,
): Group[] {
  const corrected = (format: string): string =>
    paths.download("exportChapter", { chapterId, format });
  const isWord = /\.doc[xm]$/i.test(text?.fileName ?? "");
  const texts: Group["files"] = [["Markdown", corrected("md")]];
  if (isWord) texts.unshift(["Word, with tracked changes", corrected("docx")]);
  const groups: (Group | false)[] = [
    text !== null && { title: "The corrected chapter", files: texts },
    {
      title: "Its change log",
      files: asTables((format) => paths.download("exportChangeLog", { chapterId, format })),
    },
    handed > 0 && layer2Group(paths, chapterId),
    flags > 0 && {
      title: "Every flagged claim",
      files: asTables((format) =>
        paths.download("exportLayer2", { chapterId, format, which: "flagged" }),
      ),
    },
    {
      title: "For other tools",
      files: ["claims", "flags", "citations"].map((file) => [
        `${file}.json`,
        paths.download("exportClaimRecords", { chapterId, file }),
      ]),
    },
  ];
  return groups.filter((group) => group !== false);
}

/** Without a chapter, it offers every claim of the project that is in Layer 2. */
export function ExportMenu({
  chapter,
  paths,
}: {
  chapter?: ChapterView;
  paths: ProjectPaths;
}): ReactNode {
  const groups = chapter ? chapterGroups(chapter, paths) : [layer2Group(paths)];
  return (
    <Menu label="Export">
      {groups.map(({ title, files }, index) => (
        <Fragment key={title}>
          {index > 0 && <MenuSeparator />}
          <div role="group" aria-label={title}>
            <p aria-hidden className="text-muted px-3 pt-1.5 text-xs">
              {title}
            </p>
            <div className="flex flex-wrap *:w-auto!">
              {files.map(([name, href]) => (
                <MenuItem key={name}>
                  <a href={href}>{name}</a>
                </MenuItem>
              ))}
            </div>
          </div>
        </Fragment>
      ))}
    </Menu>
  );
}
