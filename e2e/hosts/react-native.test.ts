// No device takes part: Metro's bundles of the shop run in Chromium.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { App, NEEDS_NEWER_NODE, packed, tarball } from "../support/app.js";
import { checkInvalidation } from "../support/caches.js";
import { COMPILED, rendersInBundle } from "../support/shop.js";

describe.skipIf(NEEDS_NEWER_NODE)("Expo", () => {
  const app = new App("expo");
  const alias = { "babel-plugin-react-compiler": tarball("rote-compiler") };
  beforeAll(() => app.install({ ...packed("rote-compiler"), ...alias }));

  async function exported(platform, SETUP) {
    await app.run(`expo export --clear --no-bytecode --platform ${platform}`, { SETUP });
    const files = readdirSync(join(app.root, "dist"), { recursive: true });
    return app.read(
      join(
        "dist",
        files.find((file) => file.endsWith(".js")),
      ),
    );
  }

  test.each(["alias", "plugin"])("exports for the web with the %s", async (setup) => {
    expect(await rendersInBundle(await exported("web", setup))).toEqual(COMPILED);
  });

  test("exports for Android with the alias", async () => {
    expect(await exported("android", "alias")).toMatch(/\]\?\?=.{0,100}Visits: /);
  });
});

test.skipIf(NEEDS_NEWER_NODE)(
  "React Native's preset in Metro, whose cache follows Rote",
  async () => {
    const app = await new App("metro").install(packed("rote-compiler"));
    await checkInvalidation(app, "rote-compiler", async (env) => {
      await app.run("metro build src/main.js --out out.js --platform android --max-workers 1", env);
      return (await rendersInBundle(app.read("out.js"))).pick;
    });
  },
);
