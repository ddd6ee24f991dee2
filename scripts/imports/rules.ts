import path from "node:path";
import ts from "typescript";

const FEATURES = [
  "purge",
  "exports",
  "insights",
  "search",
  "research",
  "uploads",
  "chapters",
  "batches",
  "receipts",
  "sources",
  "runs",
  "tasks",
  "projects",
  "models",
  "people",
  "audit",
];

/** These know nothing of the database, Next or React, so the command line can run them alone. */
const PURE_LAYERS = ["pipelines", "web", "models", "checks", "formats", "documents", "text"];

/** From the top down. A file may import from its own layer and from those after it. */
const LAYERS = [
  "app",
  "components",
  "lib/library",
  "lib/cli",
  "lib/server",
  ...FEATURES.map((name) => `lib/features/${name}`),
  "lib/platform",
  ...PURE_LAYERS.map((name) => `lib/${name}`),
];

const FRAMEWORK_PACKAGE =
  /^(@prisma|@libsql|prisma|libsql|pg|next|next-auth|server-only|react|react-dom)(\/|$)/;

function layerOf(file: string): string | undefined {
  return LAYERS.find((layer) => file === layer || file.startsWith(`${layer}/`));
}

function isPure(layer: string): boolean {
  return LAYERS.indexOf(layer) > LAYERS.indexOf("lib/platform");
}

/** The path from the project's folder, or null for a package. */
function resolveImport(file: string, specifier: string): string | null {
  if (specifier.startsWith("@/")) return path.posix.normalize(specifier.slice("@/".length));
  if (specifier.startsWith(".")) return path.posix.join(path.posix.dirname(file), specifier);
  return null;
}

function faultOf(file: string, layer: string, specifier: string): string | null {
  const target = resolveImport(file, specifier);
  if (target === null) {
    const isForbidden = isPure(layer) && FRAMEWORK_PACKAGE.test(specifier);
    return isForbidden ? `${layer} must not know the database, Next or React` : null;
  }
  if (target === "package.json") return null;

  const targetLayer = layerOf(target);
  if (targetLayer === undefined) return "that is in no layer";
  const pointsUp = LAYERS.indexOf(targetLayer) < LAYERS.indexOf(layer);
  return pointsUp ? `${targetLayer} is above ${layer}` : null;
}

/** What is wrong with one file's imports. Those of types count, and so do dynamic ones. */
export function importFaults(file: string, source: string): string[] {
  const layer = layerOf(file);
  if (layer === undefined) return [`${file} is in no layer. Move it, or add its folder to LAYERS.`];

  const { importedFiles } = ts.preProcessFile(source, true, true);
  return importedFiles.flatMap(({ fileName: specifier, pos }) => {
    const fault = faultOf(file, layer, specifier);
    const line = source.slice(0, pos).split("\n").length;
    return fault === null ? [] : [`${file}:${line} imports ${specifier}, but ${fault}.`];
  });
}
