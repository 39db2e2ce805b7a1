// Builds `rote-compiler` when it is packed, or installed from a git URL or a folder.
import { resolve } from "node:path";
import { install, pnpm, root } from "./workspace.js";

const { INIT_CWD = root, npm_command, npm_execpath = "", npm_lifecycle_event } = process.env;

// npm runs only `prepare` for a git dependency. pnpm and Yarn run `prepack` for one, and `prepare`
// after every install of this workspace, such as the one below.
const isItsTurn =
  npm_lifecycle_event === (npm_execpath.endsWith("npm-cli.js") ? "prepare" : "prepack");

// npm installs the tools into its clone first, and runs `prepare` again afterwards.
const isOwnInstall =
  npm_command === "install" &&
  resolve(INIT_CWD) === resolve(root) &&
  npm_lifecycle_event === "prepare";

if (isItsTurn && !isOwnInstall) {
  install({ quiet: true });
  pnpm(["run", "build:root"], { quiet: true });
}
