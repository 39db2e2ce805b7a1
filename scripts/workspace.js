// Sets the workspace up with nothing but Node and npm. Nothing here may import a dependency.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Runs the pinned pnpm, and exits if it fails. A quiet run prints only on failure, to stderr. */
export function pnpm(args, { quiet = false } = {}) {
  const npmCli = process.env.npm_execpath;
  const [command, ...prefix] = npmCli?.endsWith("npm-cli.js")
    ? [process.execPath, npmCli]
    : ["npm"];
  const exec = ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm"];
  const { status, error, stdout, stderr } = spawnSync(command, [...prefix, ...exec, ...args], {
    cwd: root,
    env: { ...process.env, npm_config_loglevel: "warn", TURBO_TELEMETRY_DISABLED: "1" },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    encoding: "utf8",
  });
  if (status === 0) return;
  const cause = error ? `: ${error.message}` : ".";
  process.stderr.write(`${stdout ?? ""}${stderr ?? ""}\`pnpm ${args.join(" ")}\` failed${cause}\n`);
  process.exit(status ?? 1);
}

/** Installs the dependencies unless those of the lock file are already there. */
export function install(options) {
  const installed = join(root, "node_modules/.pnpm/lock.yaml");
  const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  if (existsSync(installed) && read(installed) === read(join(root, "pnpm-lock.yaml"))) return;
  pnpm(
    ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"],
    options,
  );
}
