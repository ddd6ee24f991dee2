import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { InputError } from "@/lib/text/input-error";

export const portSchema = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 65_535, "must be from 0 to 65535")
  .transform(Number);

const originSchema = z
  .string()
  .refine(isOrigin, "must be an address with no path, such as https://review.example.org")
  .transform((text) => new URL(text).origin);

const postgresqlSchema = z
  .string()
  .refine(
    (text) => /^postgres(ql)?:\/\//.test(text) && URL.canParse(text),
    "must be like postgres://user:password@host/database, or unset to use SQLite",
  );

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

const environmentSchema = z.object({
  QUOTEGATE_DATA: z.string().default("data"),
  DATABASE_URL: postgresqlSchema.optional(),
  QUOTEGATE_APP_ROOT: z.string().optional(),
  QUOTEGATE_HOST: z.string().default("127.0.0.1"),
  QUOTEGATE_PORT: portSchema.default(3000),
  QUOTEGATE_PUBLIC_URL: originSchema.optional(),
  QUOTEGATE_JOBS: z.enum(["on", "off"], "must be on or off").default("on"),
  QUOTEGATE_LOG_LEVEL: z
    .enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`)
    .default("info"),
});

export const CONFIG_VARIABLES = Object.keys(environmentSchema.shape);

export interface Config {
  /** Absolute. Holds the database and the master secret. */
  dataDir: string;
  /** Without it, the database is SQLite's file in the data folder. It may hold a password. */
  postgresqlUrl: string | undefined;
  /** Absolute. Holds prisma/, examples/ and the build. */
  appRoot: string;
  host: string;
  port: number;
  /** The origin that people open when a proxy stands in front, with no slash at its end. */
  publicUrl: string | undefined;
  /** False for a server that leaves them to workers. */
  takesJobs: boolean;
  logLevel: (typeof LOG_LEVELS)[number];
}

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, origin, href } = new URL(text);
  return ["http:", "https:"].includes(protocol) && href === `${origin}/`;
}

// The turbopackIgnore marks keep Next from copying the whole project, data folder and all, into
// its build, as it does on seeing a path that it cannot work out.

/** This module runs both from its source and from a bundle, which lie at different depths. */
function findAppRoot(): string {
  let folder = path.dirname(fileURLToPath(import.meta.url));
  while (!existsSync(path.join(/* turbopackIgnore: true */ folder, "prisma"))) {
    if (folder === path.dirname(folder)) return process.cwd();
    folder = path.dirname(folder);
  }
  return folder;
}

/** Read afresh on each call, so that flags and tests can set the environment first. */
export function config(): Config {
  // Container tools pass an unset variable as an empty one.
  const given = CONFIG_VARIABLES.filter((name) => process.env[name]).map((name) => [
    name,
    process.env[name],
  ]);
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const faults = result.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`);
    throw new InputError(faults.join(" "));
  }
  const settings = result.data;
  if (settings.QUOTEGATE_JOBS === "off" && settings.DATABASE_URL === undefined) {
    throw new InputError("QUOTEGATE_JOBS=off needs workers, and they need DATABASE_URL.");
  }
  return {
    dataDir: path.resolve(/* turbopackIgnore: true */ settings.QUOTEGATE_DATA),
    postgresqlUrl: settings.DATABASE_URL,
    appRoot: path.resolve(/* turbopackIgnore: true */ settings.QUOTEGATE_APP_ROOT ?? findAppRoot()),
    host: settings.QUOTEGATE_HOST,
    port: settings.QUOTEGATE_PORT,
    publicUrl: settings.QUOTEGATE_PUBLIC_URL,
    takesJobs: settings.QUOTEGATE_JOBS === "on",
    logLevel: settings.QUOTEGATE_LOG_LEVEL,
  };
}
