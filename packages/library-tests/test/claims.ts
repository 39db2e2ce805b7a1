// Runs a small program, as written and compiled, on the real packages that it imports.
import { compile, firstDifference, render, type Trace } from "@rote/testkit";
import { expect, test, type TestContext } from "vitest";
import { isInstalled, load } from "./packages.js";

/** A comment after the module's name can give another major, by the name that it is installed under. */
const IMPORT = /from "(.+?)"(?: \/\* as (\S+))?/g;

/**
 * `App` renders three times with a new `tick`, and its buttons are clicked after each. It also gets
 * `same`, which is the program's `given`, with each read of it counted.
 */
function programOf(code: string): string {
  return `import { Show, tally } from "probes";
    import { counted } from "counted";
    ${code}
    const same = counted(typeof given === "undefined" ? {} : given, tally);
    export const scenario = { component: App, renders: [0, 1, 2].map((tick) => ({ tick, same })) };`;
}

function counted(target: object, tally: (label: string) => void): object {
  return new Proxy(target, { get: (...read) => (tally("work"), Reflect.get(...read)) });
}

async function run(code: string, { skip }: TestContext): Promise<[Trace, Trace]> {
  const imports = [...code.matchAll(IMPORT)].map(([, source, real]) => [source, real ?? source]);
  skip(!imports.every(([, real]) => isInstalled(real)), "it needs a large package");
  const modules = Object.fromEntries(imports.map(([source, real]) => [source, load(real)]));
  const options = { modules: { ...modules, counted: { counted } } };
  const program = programOf(code);
  const compiled = compile(program);
  const traces = [await render(program, options), await render(compiled.code, options)] as const;
  expect(traces[0].lines.join("\n")).not.toContain("threw");
  expect(compiled.units.filter(({ skipped }) => skipped)).toEqual([]);
  expect(firstDifference(...traces)).toBeNull();
  return [...traces];
}

/** The compiled program shows all that its source does, which comes to include `text`. */
export function staysFresh(name: string, code: string, text: string): void {
  test(`${name} stays fresh`, async (context) => {
    const [{ lines }] = await run(code, context);
    expect(lines.find((line) => line.startsWith("render 0"))).not.toContain(text);
    expect(lines.join("\n")).toContain(text);
  });
}

/** After the first render, only the source reads `same` or renders a `<Show tally="work" />`. */
export function staysCached(name: string, code: string): void {
  test(`${name} stays cached`, async (context) => {
    const [source, compiled] = await run(code, context);
    expect(source.counts.work).toBeGreaterThan(0);
    expect(compiled.counts.work).toBe(0);
  });
}

/** An `App` that runs `body` and shows `content`. */
export function app(body: string, content: string, name = "App"): string {
  return `function ${name}({ tick, same }) { ${body} return <div title={tick}>${content}</div>; }`;
}

/** The same, as the child of the provider that `open` starts. */
export function appWithin(open: string, body: string, content: string): string {
  const tag = /[\w.]+/.exec(open)![0];
  return `${app(body, content, "Inner")}
    function App(props) { return <${open}><Inner {...props} /></${tag}>; }`;
}

/** A counted child that is given `value`, and has no button to call it. */
export function holding(value: string): string {
  return `<Show tally="work" hidden={[${value}]} />`;
}
