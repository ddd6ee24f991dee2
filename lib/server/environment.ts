import { providerFromEnvironment } from "@/lib/features/people/single-sign-on/settings";
import {
  fetchSettingsFromEnvironment,
  pauseBetweenRequests,
} from "@/lib/features/research/collect/fetch-settings";
import { settingsFromEnvironment, VARIABLES as MODEL_VARIABLES } from "@/lib/models/settings";
import { config, CONFIG_VARIABLES } from "@/lib/platform/config";
import { givenSecret } from "@/lib/platform/secret";
import { InputError, isInputError } from "@/lib/text/input-error";

const READERS = [
  config,
  givenSecret,
  settingsFromEnvironment,
  providerFromEnvironment,
  fetchSettingsFromEnvironment,
  pauseBetweenRequests,
];

/** Each group is read only when one of its `switches` is set. */
const GROUPS: { switches: string[]; variables: string[] }[] = [
  {
    switches: [MODEL_VARIABLES.model, MODEL_VARIABLES.url],
    variables: Object.values(MODEL_VARIABLES),
  },
  {
    switches: ["QUOTEGATE_OIDC_ISSUER"],
    variables: [
      "QUOTEGATE_OIDC_ISSUER",
      "QUOTEGATE_OIDC_NAME",
      "QUOTEGATE_OIDC_CLIENT_ID",
      "QUOTEGATE_OIDC_CLIENT_SECRET",
    ],
  },
];

export const KNOWN_VARIABLES = [
  ...CONFIG_VARIABLES,
  ...GROUPS.flatMap(({ variables }) => variables),
  "QUOTEGATE_SECRET",
  "QUOTEGATE_FETCH_ALLOWED_HOSTS",
  "QUOTEGATE_SEARXNG_URL",
  "QUOTEGATE_FETCH_PAUSE_MS",
  // These belong to `push`, the build and the tests, and may well be set in the same shell.
  "QUOTEGATE_SERVER",
  "QUOTEGATE_TOKEN",
  "QUOTEGATE_BUILD_DIR",
  "QUOTEGATE_CHROMIUM",
];

/** What the tests set for themselves is passed over. */
const SETTING_NAME = /^QUOTEGATE_(?!TEST_)/;

function faultsOf(read: () => unknown): string[] {
  try {
    read();
    return [];
  } catch (error) {
    if (!isInputError(error)) throw error;
    return [error.message];
  }
}

/** Most settings are read at their first use. A bad one should stop the start, not that request. */
export function requireValidEnvironment(): void {
  const faults = READERS.flatMap(faultsOf);
  if (faults.length > 0) throw new InputError(faults.join("\n"));
}

/** A sentence for each variable that is set and will have no effect. Values are never shown. */
export function ignoredVariables(): string[] {
  const given = Object.keys(process.env).filter((name) => process.env[name]);
  const unknown = given
    .filter((name) => SETTING_NAME.test(name) && !KNOWN_VARIABLES.includes(name))
    .map((name) => `${name} is not a setting, and is ignored. Check its spelling.`);
  const idle = GROUPS.flatMap(({ switches, variables }) => {
    if (switches.some((name) => given.includes(name))) return [];
    return variables
      .filter((name) => given.includes(name))
      .map((name) => `${name} is ignored until ${switches.join(" or ")} is set.`);
  });
  return [...unknown, ...idle];
}

/** The warnings come first, because a misspelt name is often why another setting is refused. */
export function checkEnvironment(warn: (lines: string[]) => void): void {
  warn(ignoredVariables().map((note) => `quotegate: warning: ${note}`));
  requireValidEnvironment();
}
