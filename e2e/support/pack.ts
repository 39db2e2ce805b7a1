import { mkdtempSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT, run } from "./run.js";

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The root package and the public ones of the workspace. */
export const PACKAGES = [
  CHECKOUT,
  ...readdirSync(join(CHECKOUT, "packages")).map((name) => join(CHECKOUT, "packages", name)),
]
  .map((folder) => ({ folder, manifest: readJson(folder, "package.json") }))
  .filter(({ manifest }) => !manifest.private);

export const temporaryFolder = (name) => realpathSync(mkdtempSync(join(tmpdir(), `rote-${name}-`)));

/** Each specifier that a package can be imported by. */
export function entriesOf({ name, exports = {} }) {
  return Object.keys(exports)
    .filter((path) => path !== "./package.json")
    .map((path) => name + path.slice(1));
}

/** Packs what is already built, as a release does. Gives each tarball by its package's name. */
export async function packAll(destination) {
  // The tarballs of `rote-compiler` and `@rote/compiler` have one name, so they need a folder each.
  const [root, ...scoped] = PACKAGES.map(({ manifest }) => manifest);
  const tarballs = {};
  for (const [folder, manifests] of [
    [destination, [root]],
    [join(destination, "scoped"), scoped],
  ]) {
    const filters = manifests.map(({ name }) => `--filter=${name}`);
    const flags = ["--config.ignore-scripts=true", `--pack-destination=${folder}`];
    await run(CHECKOUT, ["pnpm", ...filters, "pack", ...flags], process.env);
    for (const { name, version } of manifests) {
      tarballs[name] = join(folder, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
    }
  }
  return tarballs;
}
