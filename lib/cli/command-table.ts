export interface CommandModule {
  /** Returns the exit code. An InputError becomes a message and exit code 2. */
  run: (args: string[]) => Promise<number>;
  /** The usage and options, which `--help` prints under the summary. */
  help?: string;
}

export interface Command {
  summary: string;
  /** Loaded on demand, so that checking one file never waits for the server's code. */
  load: () => Promise<CommandModule>;
}

export const COMMANDS: Record<string, Command> = {
  quotes: {
    summary: "Check a distillate's quote bank against its source.",
    load: () => import("@/lib/cli/commands/quotes"),
  },
  check: {
    summary: "Run every check on a folder or a zip, as an upload does.",
    load: () => import("@/lib/cli/commands/check"),
  },
  push: {
    summary: "Upload a folder or a zip to a server, and print the gate.",
    load: () => import("@/lib/cli/commands/push"),
  },
  claims: {
    summary: "Check that every claim cites a source that is in a folder.",
    load: () => import("@/lib/cli/commands/claims"),
  },
  evidence: {
    summary: "Gather the quotes that bear on one claim from a folder of sources.",
    load: () => import("@/lib/cli/commands/evidence"),
  },
  draft: {
    summary: "Have a model draft a source's distillate, with every quote verified.",
    load: () => import("@/lib/cli/commands/draft"),
  },
  attribute: {
    summary: "List who says what in an article or a transcript.",
    load: () => import("@/lib/cli/commands/attribute"),
  },
  relations: {
    summary: "List who stands in a relation to what, each with its quote, from a folder of pages.",
    load: () => import("@/lib/cli/commands/relations"),
  },
  text: {
    summary: "Print the text of a source, as the checks read it.",
    load: () => import("@/lib/cli/commands/text"),
  },
  verify: {
    summary: "Check an approval's receipt, and that a folder holds the approved files.",
    load: () => import("@/lib/cli/commands/verify"),
  },
  serve: {
    summary: "Run the web app, where a team uploads, reviews and approves.",
    load: () => import("@/lib/cli/commands/serve"),
  },
  worker: {
    summary: "Take uploads, checks and runs off the servers' hands.",
    load: () => import("@/lib/cli/commands/worker"),
  },
  entailment: {
    summary: "Turn on or off a local model that judges whether evidence backs a claim.",
    load: () => import("@/lib/cli/commands/entailment"),
  },
  key: {
    summary: "Print the public key that the server signs its receipts with.",
    load: () => import("@/lib/cli/commands/key"),
  },
  backup: {
    summary: "Copy a server's database to one file, even while it runs.",
    load: () => import("@/lib/cli/commands/backup"),
  },
  restore: {
    summary: "Make a data folder from a backup.",
    load: () => import("@/lib/cli/commands/restore"),
  },
  "to-postgresql": {
    summary: "Copy a data folder into PostgreSQL, and verify the copy.",
    load: () => import("@/lib/cli/commands/to-postgresql"),
  },
  project: {
    summary: "List the projects, or export or import one whole.",
    load: () => import("@/lib/cli/commands/project"),
  },
  user: {
    summary: "List the accounts, or print a link that resets a password.",
    load: () => import("@/lib/cli/commands/user"),
  },
};
