const CLUTTER_NAMES = new Set([
  "__macosx",
  "__pycache__",
  "$recycle.bin",
  "desktop.ini",
  "ehthumbs.db",
  "icon\r",
  "node_modules",
  "thumbs.db",
]);

/** Hidden files, Office's lock files and editors' backups. */
const CLUTTER_PATTERN = /^\.(?!\.?$)|^~\$|~$/;

/** Whether a system or a tool left this file behind. Nobody meant to hand it in. */
export function isClutter(path: string): boolean {
  return path
    .split(/[\\/]/)
    .some((name) => CLUTTER_NAMES.has(name.toLowerCase()) || CLUTTER_PATTERN.test(name));
}
