import { defaultPipeline, definePass, definePipeline } from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { CARD, recorder, ROUTES } from "../../babel-adapter/test/support.js";

const BROKEN =
  "function Broken({ a }) { const ref = useRef(a); return <p ref={ref}>{ref.current}</p>; }";
const ASYNC = "async function usePage() { return <p />; }";

describe.each(ROUTES)("%s", (_route, compile) => {
  test("events", () => {
    const { events, logger } = recorder();
    const source = [CARD, BROKEN, ASYNC, 'const Off = () => { "use no memo"; return <p />; };'];
    compile(source.join("\n"), { logger });
    expect(
      events.map(({ kind, fnLoc, detail }) => [kind, fnLoc.start.line, detail?.category]),
    ).toEqual([
      ["CompileSuccess", 1, undefined],
      ["CompileDiagnostic", 2, "Refs"],
      ["CompileSuccess", 2, undefined],
      ["CompileError", 3, "UnsupportedSyntax"],
      ["CompileSkip", 4, undefined],
    ]);
    expect(events[0]).toMatchObject({ fnName: "Card", memoSlots: 3, memoBlocks: 1 });
    expect(events[1].detail.primaryLocation().start.column).toBe(BROKEN.indexOf("ref.current"));
    expect(events[1].detail.printErrorMessage(source.join("\n"))).toContain(
      "> 2 | function Broken",
    );
  });

  test("debugLogIRs follows the passes", () => {
    const logged = [];
    compile(CARD, { logger: { debugLogIRs: (value) => logged.push(value) } });
    expect([logged[0].name, logged.at(-1).name]).toEqual(["lowerFunction", "generateCode"]);
    expect(logged[0]).toMatchObject({
      functionName: "Card",
      value: expect.stringContaining("title"),
    });
  });

  test.each([
    ["none", BROKEN, false],
    ["critical_errors", ASYNC, false],
    ["critical_errors", BROKEN, true],
    ["all_errors", ASYNC, true],
    ["all_errors", CARD, false],
  ])("panicThreshold %s (%#)", (panicThreshold, source, fails) => {
    const attempt = () => compile(source, { panicThreshold });
    if (fails) expect(attempt).toThrow(/a\.tsx:1:\d+: (error|warning): /);
    else expect(attempt).not.toThrow();
  });

  test("a marker that is left over fails a build, and is only reported by a lint run", () => {
    const source = 'import { AUTODEPS } from "react";\nuseEffect(f, AUTODEPS);';
    const environment = { inferEffectDependencies: [] };
    expect(() => compile(source, { environment })).toThrow("a.tsx:2:14: error: `AUTODEPS`");
    const { events, logger } = recorder();
    compile(source, { environment, logger, outputMode: "lint" });
    expect(events.map(({ detail }) => detail.category)).toEqual(["AutomaticEffectDependencies"]);
  });

  test.each([{ noEmit: true }, { outputMode: "lint" }, { outputMode: "ssr" }])(
    "%j emits no cache",
    (options) => {
      const { events, logger } = recorder();
      expect(compile(CARD, { ...options, logger })).toBe(compile(CARD, { sources: [] }));
      expect(events.map(({ kind }) => kind)).toEqual(["CompileSuccess"]);
    },
  );

  test("an error in a pass costs that function alone", () => {
    const fail = definePass({
      name: "fail",
      run({ target }) {
        if (target.name === "useBad") throw new Error("oops");
      },
    });
    const { events, logger } = recorder();
    const pipeline = definePipeline([...defaultPipeline.passes, fail]);
    const code = compile(`const useBad = a => [useB(), a];\n${CARD}`, { pipeline, logger });
    expect(code).toContain("const useBad = a => [useB(), a];");
    expect(events.map(({ kind }) => kind)).toEqual(["PipelineError", "CompileSuccess"]);
    expect(events[0].data).toMatch(/the pass "fail" failed: oops\nError: oops\n +at /);
  });

  test("a pass can be removed", () => {
    const source = "function List({ rows }) { return <p>{rows.filter((row) => row.on)}</p>; }";
    expect(compile(source)).not.toMatch(/filter\(\(?row\)? =>/);
    const pipeline = defaultPipeline.remove("outlineFunctions");
    expect(compile(source, { pipeline })).toMatch(/filter\(\(?row\)? =>/);
  });

  test.each([{}, { sharedRuntime: true }, { target: "18" }, { filename: "a.cjs" }])(
    "compiling the output of %j changes nothing",
    (options) => {
      const once = compile(CARD.replace("export ", ""), options);
      expect(once).toMatch(/_own\(_c, |_c\(/);
      expect(compile(once, options)).toBe(once);
    },
  );
});
