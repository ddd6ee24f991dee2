/** Only a hint for the home page, which checks it against the person's own projects. */
export const LAST_PROJECT_COOKIE = "quotegate-last-project";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function rememberProject(projectId: string): void {
  const secure = location.protocol === "https:" ? "; secure" : "";
  const attributes = `path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`;
  document.cookie = `${LAST_PROJECT_COOKIE}=${projectId}; ${attributes}`;
}
