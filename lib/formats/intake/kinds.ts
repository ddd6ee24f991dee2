// The browser imports this file too.

export const FILE_KINDS = ["source", "distillate", "claims", "chapter", "attachment"] as const;

export type FileKind = (typeof FILE_KINDS)[number];
