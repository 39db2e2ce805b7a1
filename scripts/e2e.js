// Installs and builds, then runs the end-to-end tests whose file names hold the arguments.
import { install, pnpm } from "./workspace.js";

install();
pnpm(["run", "build"]);
pnpm(["exec", "vitest", "run", "--config", "e2e/vitest.config.ts", ...process.argv.slice(2)]);
