// Installs, then serves the playground.
import { install, pnpm } from "./workspace.js";

install({ quiet: true });
pnpm(["--filter=@rote/playground", "--silent", "start", ...process.argv.slice(2)]);
