// Rewrites the statements that Prisma makes, where the two databases would answer them differently.
// No user's words are ever in a statement's text: they are parameters.

/** As Prisma writes `contains`, `startsWith` and `endsWith`. */
const LIKE = / LIKE (\$\d+|\((?:'%' \|\| )?\$\d+(?: \|\| '%')?\))/g;

/** Prisma ends every list with one, and names the schema, which tells its statements from ours. */
const WINDOW = /(?: LIMIT \$\d+)? OFFSET \$\d+$/;
const TABLE = / FROM ("public"\."\w+")/;
const BRACKETED = /\([^()]*\)/g;

/** SQLite's LIKE ignores the case of ASCII letters, and gives a backslash no meaning. */
function ignoringCase(sql: string): string {
  return sql.replace(LIKE, " ILIKE $1 ESCAPE ''");
}

function withoutBrackets(sql: string): string {
  const shorter = sql.replace(BRACKETED, "");
  return shorter === sql ? sql : withoutBrackets(shorter);
}

/**
 * PostgreSQL moves a row when it changes, so a list with no order, or with ties, would shuffle as
 * people work and skip rows between pages. As on SQLite, the order of insertion decides.
 */
function inSteadyOrder(sql: string): string {
  const window = WINDOW.exec(sql);
  if (!window) return sql;
  const body = sql.slice(0, window.index);
  const outline = withoutBrackets(body);
  const table = TABLE.exec(outline)?.[1];
  if (table === undefined) return sql;

  const groups = / GROUP BY (.+?)(?: HAVING | ORDER BY |$)/.exec(outline)?.[1];
  const lead = outline.includes(" ORDER BY ") ? "," : " ORDER BY";
  return `${body}${lead} ${groups ?? `${table}."rowid"`}${window[0]}`;
}

export function asOnSqlite(sql: string): string {
  return inSteadyOrder(ignoringCase(sql));
}
