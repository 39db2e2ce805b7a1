import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { App, packed } from "../support/app.js";
import { entriesOf, PACKAGES } from "../support/pack.js";
import { CHECKOUT, run } from "../support/run.js";

const { packageManager, version } = PACKAGES[0].manifest;

async function checkCommand(app) {
  const output = await run(app.root, ["npx", "--no", "rote", "compile", "src/App.tsx"]);
  expect(output).toContain('from "react/compiler-runtime"');
  expect(await app.run("rote check src")).toMatch(/2\b.*compiled/i);
}

describe("rote-compiler, from the last commit", () => {
  const url = `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, "")}`;

  test("installs from a git URL", async () => {
    await checkCommand(await new App("install").install({ "rote-compiler": url }));
  });

  test("packs in a fresh clone, and installs from the tarball", async () => {
    const clone = join(inject("folder"), "clone");
    await run(CHECKOUT, ["git", "clone", "--quiet", ".", clone]);
    const name = `rote-compiler-${version}.tgz`;
    expect((await run(clone, ["npm", "pack"])).trim()).toBe(name);
    await checkCommand(await new App("install").install({ "rote-compiler": join(clone, name) }));
  });
});

describe.each(PACKAGES.map(({ manifest }) => [manifest.name, manifest]))("%s", (name, manifest) => {
  test("installs alone with pnpm, and loads both ways", async () => {
    const pnpm = [
      "npx",
      "--yes",
      "--prefer-offline",
      packageManager,
      "install",
      "--prefer-offline",
    ];
    const app = await new App("install").install(packed(name), pnpm);
    const loads = entriesOf(manifest).map((entry) => `require("${entry}"); import("${entry}");`);
    app.write("load.cjs", loads.join("\n"));
    if (manifest.exports) expect(await app.run("node load.cjs")).toBe("");
    if (manifest.bin) await checkCommand(app);
  });
});

describe("types", () => {
  const app = new App("install");
  const tools = {
    "@arethetypeswrong/cli": "^0.18.5",
    typescript: "5.9.3",
    webpack: "5",
    esbuild: "*",
    vite: "8",
    "@types/node": "20",
  };
  beforeAll(() => app.install({ ...packed("rote-compiler"), ...tools }));

  const libraries = PACKAGES.filter(({ manifest }) => manifest.exports);
  test.each(libraries.map(({ manifest }) => manifest.name))(
    "of %s resolve everywhere",
    async (name) => {
      expect(await app.run(`attw ${inject("tarballs")[name]}`)).toContain("No problems found");
    },
  );

  test("fit the hosts' own", async () => {
    app.write("usage.cts", app.read("usage.ts"));
    const flags = "--noEmit --strict --module node16 --target esnext";
    expect(await app.run(`tsc ${flags} usage.ts usage.cts`)).toBe("");
    expect(await app.run(`tsc ${flags} --skipLibCheck vite.config.ts`)).toBe("");
  });
});
