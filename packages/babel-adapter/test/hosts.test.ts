import { cacheKey, defaultPipeline, definePass, version } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { CARD, ROUTES } from "./support.js";

describe("cacheKey", () => {
  const withPass = (run) => ({
    pipeline: defaultPipeline.insertAfter("lowerFunction", definePass({ name: "mine", run })),
  });
  const describing = (kind) => ({ environment: { moduleTypeProvider: { store: { kind } } } });

  test("holds the version", () => expect(cacheKey()).toContain(version));

  test("differs with each option that bears on the output", () => {
    const keys = [
      {},
      { target: "18" },
      { environment: { enableJsxOutlining: true } },
      { sources: (name) => name.includes("a") },
      { sources: (name) => name.includes("b") },
      describing("object"),
      describing("hook"),
      withPass(() => {}),
      withPass((unit) => void (unit.skipped = true)),
    ].map(cacheKey);
    expect(new Set(keys).size).toBe(keys.length);
  });

  test("ignores defaults, the order of keys and the logger", () => {
    expect(cacheKey({ target: "19", gating: null, logger: { logEvent() {} } })).toBe(cacheKey());
    expect(cacheKey({ target: "18", sharedRuntime: true })).toBe(
      cacheKey({ sharedRuntime: true, target: "18" }),
    );
  });
});

describe.each(ROUTES)("a runtime under another name, by %s", (_route, compile) => {
  const options = { sharedRuntime: "rote-compiler/runtime", target: "18" };

  test("gives the cache hook and the helpers, and marks a file as compiled", () => {
    const code = compile(CARD, options);
    expect(code).toContain(
      'import { slotFor as _slotFor, c as _c, own as _own, byReact as _byReact } from "rote-compiler/runtime";',
    );
    expect(compile(code, options)).toBe(code);
  });

  test("gives `fire` and the hook behind it", () => {
    const source = `import { useEffect } from "react"; import { fire } from "rote-compiler/runtime";
      export function useVisit(log) { useEffect(() => { fire(log()); }, []); }`;
    const code = compile(source, { ...options, environment: { enableFire: true } });
    expect(code).toMatch(/useFire as .* from "rote-compiler\/runtime"/);
    expect(code).not.toContain("@rote/runtime");
  });
});
