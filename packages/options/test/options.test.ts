import { includesFile, OptionError, resolveOptions } from "@rote/options";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function warningsOf(options) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  resolveOptions(options);
  resolveOptions(options);
  return warn.mock.calls.flat();
}

test.each([
  [{ target: 18 }, 'The option `target` must be one of "17", "18", "19", not 18.'],
  [{ noEmit: "yes" }, 'The option `noEmit` must be true or false, not "yes".'],
  [
    { sources: /src/ },
    "`sources` must be an array of strings, or a function of the file's name, not /src/.",
  ],
  [{ gating: { source: "s" } }, "`gating` must be { source: string, importSpecifierName: string }"],
  [{ logger: console.log }, "`logger` must be an object with the functions"],
  [{ pipeline: [] }, "`pipeline` must be the result of `definePipeline`"],
  [{ environment: [] }, "The option `environment` must be an object, not []."],
  [{ environment: { enableFire: 1 } }, "`environment.enableFire` must be true or false, not 1."],
  [{ environment: { inferEffectDependencies: true } }, "autodepsIndex"],
  ["infer", 'The options must be an object, not "infer".'],
])("refuses %o", (options, message) => {
  expect(() => resolveOptions(options)).toThrow(OptionError);
  expect(() => resolveOptions(options)).toThrow(message);
});

test("takes what frameworks pass", () => {
  const options = {
    target: "19",
    panicThreshold: "NONE",
    compilationMode: undefined,
    environment: {
      enablePreserveExistingMemoizationGuarantees: true,
      enableResetCacheOnSourceFileChanges: null,
      customMacros: ["idx", ["cx", [{ type: "wildcard" }]]],
    },
  };
  expect(warningsOf(options)).toEqual([]);
  expect(resolveOptions(options)).toMatchObject({
    panicThreshold: "none",
    compilationMode: "infer",
    environment: { customMacros: ["idx", "cx"], enableFunctionOutlining: true },
  });
});

test.each([
  [{ compilatonMode: "all" }, "`compilatonMode`. Did you mean `compilationMode`?"],
  [{ enableFire: true }, "Did you mean `environment.enableFire`?"],
  [{ environment: { target: "18" } }, "`environment.target`. Did you mean `target`?"],
  [{ toString: 1 }, "The options are: compilationMode, "],
])("warns once of %j", (options, message) => {
  expect(warningsOf(options)).toEqual([expect.stringContaining(message)]);
});

test("the options for Reanimated are accepted in silence, and change nothing", () => {
  const options = {
    enableReanimatedCheck: false,
    environment: { enableCustomTypeDefinitionForReanimated: true },
  };
  expect(warningsOf(options)).toEqual([]);
  expect(resolveOptions(options)).toEqual(resolveOptions({}));
});

test("resolving twice changes nothing", () => {
  const once = resolveOptions({ noEmit: true, environment: { moduleTypeProvider: {} } });
  expect(once.outputMode).toBe("lint");
  expect(resolveOptions(once)).toEqual(once);
});

test("module descriptions can be plain data", () => {
  const modules = { m: { kind: "object" } };
  const providerOf = () =>
    resolveOptions({ environment: { moduleTypeProvider: modules } }).environment.moduleTypeProvider;
  expect([providerOf()("m"), providerOf()("constructor")]).toEqual([modules.m, null]);
  expect(providerOf()).toBe(providerOf());
});

test("a development build resets caches on an edit, unless told not to", () => {
  vi.stubEnv("NODE_ENV", "development");
  const resets = (environment) =>
    resolveOptions({ environment }).environment.enableResetCacheOnSourceFileChanges;
  expect(resets(undefined)).toBe(true);
  expect(resets({ enableResetCacheOnSourceFileChanges: false })).toBe(false);
});

test.each([
  [null, "/app/src/a.js", true],
  [null, null, true],
  [null, "C:\\app\\node_modules\\a.js", false],
  [null, "/app/my_node_modules/a.js", true],
  [["src/ui"], "C:\\app\\src\\ui\\a.js", true],
  [["src/ui"], "/app/src/a.js", false],
  [(name) => name.includes("lib"), "/node_modules/lib/a.js", true],
])("sources %j and %s", (sources, filename, expected) => {
  expect(includesFile(resolveOptions({ sources }), filename)).toBe(expected);
});

test("sources needs a file name", () => {
  expect(() => includesFile(resolveOptions({ sources: ["src"] }), null)).toThrow("`filename`");
});
