import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** What a user's shell would hold: nothing of the package manager and test runner that run this. */
export function userEnvironment(extra = {}) {
  const isOurs = (name) =>
    /^(npm_(?!config_(registry|cache)$)|VITEST|TEST$|NODE_ENV$|NODE_PATH$|INIT_CWD$|FORCE_COLOR$)/.test(
      name,
    );
  const inherited = Object.entries(process.env).filter(([name]) => !isOurs(name));
  const path = process.env.PATH.split(":").filter((folder) => !folder.startsWith(CHECKOUT));
  return {
    ...Object.fromEntries(inherited),
    PATH: path.join(":"),
    NO_COLOR: "1",
    NEXT_TELEMETRY_DISABLED: "1",
    EXPO_NO_TELEMETRY: "1",
    EXPO_OFFLINE: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    ...extra,
  };
}

/** Resolves with all that the command printed, and rejects with it if the command fails. */
export function run(cwd, [command, ...args], env = userEnvironment()) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout + stderr);
    });
  });
}
