// Installs, then runs every check.
import { install, pnpm } from "./workspace.js";

install();
pnpm(["run", "check"]);
