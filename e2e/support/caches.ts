import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { COMPILED, UNCOMPILED } from "./shop.js";

/** Edits the installed package that holds the compiler's code, until the test ends. */
function patch(app, name, pattern, replacement) {
  const folder = join("node_modules", name);
  const built = readdirSync(join(app.root, folder, "dist"), { recursive: true });
  const files = built.filter((file) => /\.c?js$/.test(file)).map((file) => join("dist", file));
  for (const path of [...files, "package.json"].map((file) => join(folder, file))) {
    const text = app.read(path);
    if (!pattern.test(text)) continue;
    app.write(path, text.replace(pattern, replacement));
    onTestFinished(() => app.write(path, text));
  }
}

/**
 * Checks that a host has a cache, and that other options and another version both get past it.
 * `observe` builds with the given variables, and tells which rows render again when one is picked.
 */
export async function checkInvalidation(app, name, observe) {
  expect(await observe({}), "at first").toEqual(COMPILED.pick);
  expect(await observe({ ROTE_MODE: "annotation" }), "with other options").toEqual(UNCOMPILED.pick);
  expect(await observe({}), "with the first options").toEqual(COMPILED.pick);
  patch(app, name, /function mayHoldReact\(.*\) \{/, "$& return false;");
  expect(await observe({}), "from the cache, though Rote now compiles nothing").toEqual(
    COMPILED.pick,
  );
  patch(app, name, /(?<=version"?(?::| =) ")\d+(?=\.\d+\.\d+")/, "99");
  expect(await observe({}), "with another version").toEqual(UNCOMPILED.pick);
}
