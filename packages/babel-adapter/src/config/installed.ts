import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { PluginOptions } from "@rote/compiler";
import { up as findUp } from "empathic/find";
import { byFolder } from "./by-folder.js";

export interface InstalledPackage {
  /** Its own name, which an alias does not change. */
  readonly name: string;
  readonly version: string;
}

/** The package that code in a folder gets by this name, or null if there is none. */
export function installedPackage(name: string, folder: string): InstalledPackage | null {
  const manifest = `${name}/package.json`;
  try {
    // `require` also looks in NODE_PATH, which pnpm fills with packages that no bundler finds.
    const path = process.versions.pnp
      ? createRequire(resolve(folder, "index.js")).resolve(manifest)
      : findUp(`node_modules/${manifest}`, { cwd: folder });
    return path === undefined ? null : (JSON.parse(readFileSync(path, "utf8")) as InstalledPackage);
  } catch {
    return null;
  }
}

/** The `target` for the React that a folder has installed, if that is an older one. */
export const installedTarget: (folder: string) => "17" | "18" | undefined = byFolder((folder) => {
  // React may come from a CDN, or from a package further in.
  const version = installedPackage("react", folder)?.version ?? "";
  return (["17", "18"] as const).find((major) => version.startsWith(`${major}.`));
});

const OWN_PACKAGE = "@rote/runtime";
const POLYFILL = "react-compiler-runtime";

/** The name by which code in a folder can import Rote's runtime. */
const installedRuntime = byFolder((folder): string | null => {
  if (installedPackage(OWN_PACKAGE, folder) !== null) return OWN_PACKAGE;
  const name = ["rote-compiler", "babel-plugin-react-compiler"].find(
    (each) => installedPackage(each, folder)?.name === "rote-compiler",
  );
  return name === undefined ? null : `${name}/runtime`;
});

const hasPolyfill = byFolder((folder) => installedPackage(POLYFILL, folder) !== null);

/** The `sharedRuntime` with which output in a folder imports only what is installed there. */
export function runtimeFor(options: PluginOptions, folder: string): PluginOptions["sharedRuntime"] {
  const { sharedRuntime, target, environment } = options;
  if (typeof sharedRuntime === "string") return sharedRuntime;
  // What these modes call is too large to write into each module.
  const isInspected = options.verify || options.profile || process.env.ROTE_VERIFY === "1";
  const needsRuntime =
    sharedRuntime === true ||
    (environment?.enableFire === true && installedRuntime(folder) !== OWN_PACKAGE) ||
    (sharedRuntime == null && isInspected) ||
    (sharedRuntime == null && (target ?? "19") !== "19" && !hasPolyfill(folder));
  return (needsRuntime ? installedRuntime(folder) : null) ?? sharedRuntime;
}
