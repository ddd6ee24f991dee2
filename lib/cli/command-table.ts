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

export const COMMANDS: Record<string, Command> = {};
