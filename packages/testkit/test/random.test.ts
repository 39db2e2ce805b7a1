import { expect, test } from "vitest";
import { compile, firstDifference, MODES, render } from "../src/index.js";
import { checkProgram, shrink } from "../src/random/check.js";
import { withPreamble } from "../src/random/preamble.js";
import { randomProgram } from "../src/random/program.js";

const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

test.each([
  [1, "text"],
  [101, "text"],
  [201, "text"],
  [301, "babel"],
])("100 programs from seed %i behave as their sources on the %s route", async (first, route) => {
  for (const seed of range(first, 100)) {
    const failure = await checkProgram(randomProgram(seed), route);
    expect(failure, `run \`pnpm fuzz --seeds ${seed}\` to shrink it`).toBeNull();
  }
});

test("those programs cover each mode and each kind of code", () => {
  const programs = range(1, 400).map((seed) => randomProgram(seed));
  expect(new Set(programs.map(({ mode }) => mode))).toEqual(new Set(MODES));
  const text = programs.map(({ source }) => source).join("");
  const wanted = [
    "satisfies|enum |= useNest(|useEffect(|.current|useMemo(|finally|break label|loose.a +=",
    ".slug ??|createRef()|new Crate(|.value|Object.create(null)|.position|emitter.off(",
    'ran("memo|useCallback(name|function Branch|function down|relabelAll(|<Board|either(',
  ].join("|");
  expect(wanted.split("|").filter((part) => !text.includes(part))).toEqual([]);
  const outputs = programs.slice(0, 40).map(({ source }) => compile(source).code);
  expect(outputs.filter((code) => /_each\d*\(/.test(code)).length).toBeGreaterThan(5);
});

test("a program runs alike each time, and without errors unless it throws on purpose", async () => {
  for (const seed of range(1, 50)) {
    const { source, mode } = randomProgram(seed);
    const { lines } = await render(source, { mode });
    expect((await render(source, { mode })).lines).toEqual(lines);
    expect(lines.filter((line) => /ReferenceError|hydration failed/.test(line))).toEqual([]);
  }
});

function play(body, mode) {
  const scenario = "{ component: App, renders: steps({ n: 1, m: 1 }, { n: 2 }, { m: 2 }) }";
  const code = `function App({ n, m }) { ${body} } export const scenario = ${scenario};`;
  return render(withPreamble(code), { mode });
}

test.each([
  [
    "a ref that two items share",
    "const ref = createRef(); return [1, 2].map((id) => <Owner key={id} of={HOLE} />);",
    ["createRef()", "ref"],
  ],
  [
    "a memo that runs too often",
    'useMemo(() => ran("memo"), HOLE); return null;',
    ["[n]", "[n, m]"],
  ],
  [
    "a listener that is never removed",
    "useEffect(() => { const hear = () => 1; emitter.on(hear); HOLE }, [n]); return null;",
    ["return () => emitter.off(hear);", ""],
  ],
  [
    "a stale listener",
    "useEffect(() => { const hear = () => m; emitter.on(hear); return () => emitter.off(hear); }, HOLE); return null;",
    ["[m]", "[n]"],
  ],
])("the comparison notices %s", async (_name, body, [right, wrong]) => {
  const expected = await play(body.replace("HOLE", right));
  expect(firstDifference(expected, await play(body.replace("HOLE", wrong)))).not.toBeNull();
});

test.each([
  [
    "a listener that is added less often",
    "useEffect(() => { const hear = () => m; emitter.on(hear); return () => emitter.off(hear); }, HOLE); return null;",
    ["[m, {}]", "[m]"],
    "plain",
  ],
  [
    "what a row holds once React has lost it to a duplicate key",
    'const [kept] = useState({}); return (n > 1 ? ["b", "a"] : ["a", "a"]).map((key, at) => <Owner key={key} of={HOLE} />);',
    ["{}", "at === 0 ? kept : {}"],
    "plain",
  ],
  [
    "a memo that strict mode runs twice",
    "HOLE; return null;",
    ['useMemo(() => ran("memo"), [n])', ""],
    "strict",
  ],
])("the comparison overlooks %s", async (_name, body, [first, second], mode) => {
  const expected = await play(body.replace("HOLE", first), mode);
  expect(firstDifference(expected, await play(body.replace("HOLE", second), mode))).toBeNull();
});

test("the same seed gives the same program", () => {
  expect(randomProgram(7).source).toBe(randomProgram(7).source);
  expect(randomProgram(7).source).not.toBe(randomProgram(8).source);
});

test("the shrinker keeps a failure and little else", async () => {
  const fails = ({ source }) => source.includes("finally");
  const seed = range(1, 100).find(
    (each) => fails(randomProgram(each)) && randomProgram(each).source.length > 3000,
  );
  const small = await shrink(seed, async (program) =>
    fails(program) ? { kind: "wrong", detail: "" } : null,
  );
  expect(fails(small)).toBe(true);
  expect(small.source.length).toBeLessThan(900);
});
