// npm runs this before it packs Quotegate, which it also does to install it from a git URL.
import { realpathSync } from "node:fs";
import { ensureBuilt } from "./support/build.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { ROOT } from "./support/run.mjs";

/** npm also runs it after `npm install` in a checkout, where nobody has asked for a build. */
function isInstallInCheckout() {
  const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
  if (project === undefined || ["pack", "publish", "run", "run-script"].includes(command)) {
    return false;
  }
  return realpathSync(project) === realpathSync(ROOT);
}

if (!isInstallInCheckout()) {
  ensureInstalled();
  ensureBuilt();
}
