// npm run build: the database client, the web server and the command line.
import { build } from "./support/build.mjs";
import { ensureInstalled } from "./support/install.mjs";

ensureInstalled();
build();
