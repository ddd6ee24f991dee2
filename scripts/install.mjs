// Installs the packages, if they are missing or differ from the lock.
import { ensureInstalled } from "./support/install.mjs";

ensureInstalled();
