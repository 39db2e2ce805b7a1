import { expect, test } from "vitest";
import { App, packed } from "../support/app.js";

const appWith = (hosts) => new App("old-hosts").install({ ...packed("rote-compiler"), ...hosts });

test("a version that is too old gets a plain message", async () => {
  const hosts = { vite: "4", rollup: "2", webpack: "4", esbuild: "0.18" };
  const app = await appWith(hosts);
  for (const host of Object.keys(hosts)) {
    const message = new RegExp(`Rote needs ${host} [\\d.]+ or later`, "i");
    await expect(app.run(`node build.js ${host}`)).rejects.toThrow(message);
  }
});

test("the oldest versions that Rote accepts work", async () => {
  const app = await appWith({ rollup: "3.25.0", esbuild: "0.19.7", vite: "5.0.0" });
  for (const host of ["rollup", "esbuild", "vite"]) {
    expect(await app.run(`node build.js ${host}`), host).toMatch(/\] (?:\?\?=|\?\? \()/);
  }
});
