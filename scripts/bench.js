// Installs and builds, then runs the benchmarks.
import { install, pnpm } from "./workspace.js";

const measured = ["compiler", "babel-adapter", "runtime", "cli", "eslint-plugin", "unplugin"];

install({ quiet: true });
pnpm([...measured.map((name) => `--filter=@rote/${name}`), "exec", "tsup", "--no-dts"], {
  quiet: true,
});
pnpm(["--filter=@rote/bench", "--silent", "start", ...process.argv.slice(2)]);
