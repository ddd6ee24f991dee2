// Seeded data folders, kept outside the checkout until the schema or the seeder changes.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { sha256 } from "@/lib/text/hash";
import type { Team } from "./team";

const CACHE = path.join(tmpdir(), "quotegate-bench");
const MADE_FROM = ["prisma/migrations/sqlite", "bench/load/seed"];

/** In parts of 80 sources, 4,000 quotes and 800 claims. */
const SIZES = { usual: 25, tenfold: 250 };
export type Size = keyof typeof SIZES;

function currentCache(): string {
  const files = MADE_FROM.flatMap((folder) =>
    readdirSync(folder).map((name) => path.join(folder, name)),
  );
  const texts = [...files, "bench/load/inputs.ts"].map((file) => readFileSync(file, "utf8"));
  const name = sha256(texts.join()).slice(0, 12);
  mkdirSync(path.join(CACHE, name), { recursive: true });
  for (const stale of readdirSync(CACHE).filter((other) => other !== name)) {
    rmSync(path.join(CACHE, stale), { recursive: true });
  }
  return path.join(CACHE, name);
}

/** In a process of its own, because SQLite's driver lets go of a file only when that ends. */
function step(...args: string[]): void {
  const command = ["--import", "tsx", "bench/load/seed/main.ts", ...args];
  const env = { ...process.env, DATABASE_URL: "" };
  if (spawnSync(process.execPath, command, { stdio: "inherit", env }).status !== 0) {
    throw new Error(`Seeding failed at the step “${args[0] ?? ""}”.`);
  }
}

/** A folder gets its name only once it is whole. */
function cached(name: string, make: (draft: string) => void): string {
  const folder = path.join(currentCache(), name);
  if (existsSync(folder)) return folder;
  console.log(`Seeding ${folder}`);
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  make(draft);
  renameSync(draft, folder);
  return folder;
}

export function seededFolder(size: Size): string {
  const part = cached("part", (draft) => step("review", draft));
  return cached(size, (draft) => {
    cpSync(part, draft, { recursive: true });
    step("multiply", draft, String(SIZES[size]));
    step("sign", draft, String(SIZES[size]));
  });
}

export function teamIn(folder: string): Team {
  return JSON.parse(readFileSync(path.join(folder, "team.json"), "utf8")) as Team;
}
