// Projects whose modules use each other at random, for checking what is kept between builds. They are
// only compiled, so they may recurse without end.
import type { Files } from "../project/memory-host.js";
import type { Dice } from "./dice.js";

/** In a form, `@` is the module's own number, and `fn$` is the export `fn` of some module. */
const FORMS: Readonly<Record<string, readonly string[]>> = {
  data: [
    "export const data@ = { n: 1, list: [] };",
    "export const data@ = { n: 1 } as const;",
    "export const data@ = {};",
    "export let data@ = 1;",
    "export const data@ = new Map([[1, 2]]);",
    "export const data@ = { inner: data$, get: fn$ };",
    "export const data@ = data$;",
    "export const data@ = fn$(1);",
    "export const data@ = new (class { n = 0; get() { return this.n; } add() { this.n++; } })();",
    "export const data@ = create(() => ({ n: 1 }));",
    "export const data@ = createContext(null);",
    "export const data@ = { all: all$, get: dayjs };",
    "export enum data@ { n, m }",
    "class Box { static n = 0; get(a) { return fn$(a); } } export const data@ = new Box();",
    "export class data@ { static n = 0; static get(a) { return fn$(a); } }",
    "export const { data@ } = { data@: data$, get: fn$ };",
    "export const data@ = [{ get: fn$ }, { get: fn$ }];",
    "export const data@ = { View: View$, get: (a) => data$.get(a) };",
    "const table = new Map(); export const data@ = table;",
    "export const data@ = Object.freeze({ n: 1n, get: () => data$.n });",
  ],
  writer: [
    "",
    "",
    "export function write@() { data@.n++; }",
    "export function write@() { data$.n++; }",
    "export function write@() { fn$(data@); }",
    "export const write@ = bind(data@, { run: fn$ });",
    "export function write@() { data@ = data$; }",
    "export function Outer@(a) { const box = { n: 0 }; const bump = () => { box.n++; }; return function Inner() { useId(); return <p onClick={bump}>{[box.n]}{fn$(a)}</p>; }; }",
  ],
  fn: [
    "export const fn@ = (a) => [a];",
    "export const fn@ = (a) => [a, data$.n];",
    "export const fn@ = (a) => [a, Date.now()];",
    "export function fn@(a) { a.seen = true; return a; }",
    "export function fn@(a) { data$.n = a; }",
    "export function fn@(a) { return a ? fn$(a - 1) : data$; }",
    "export const fn@ = (a) => [fn$(a), all$.fn0(a)];",
    "export const fn@ = (a) => ({ get: () => data$.get(a), day: dayjs(a) });",
    "export const fn@ = fn$;",
    "const own = { n: 0 }; export const fn@ = (a) => [own.n, a]; export const add@ = () => { own.n++; };",
    "export const fn@ = function self(a) { self.n = a; return [self.n]; };",
    "export const fn@ = (a) => data$.all.fn1(a);",
    "export const fn@ = (a) => { const { fn2: f } = all$; return f(a); };",
    "export const fn@ = (a) => { if (!data$.has(a)) data$.set(a, [a]); return data$.get(a); };",
    "export const fn@ = (f) => (a) => f(fn$(a));",
    "export const fn@ = fn$(fn$);",
    "export const fn@ = (a, f) => f(fn$(f, a));",
    "export const fn@ = (a) => a.slice(data$[0].get(a));",
    "export async function fn@(a) { return fn$(await a); }",
  ],
  useIt: [
    "export function useIt@(a) { const [n, set] = useState(a); return { n, run: () => set(n + 1) }; }",
    "export function useIt@(a) { return useIt$(fn$(a)); }",
    "export function useIt@() { const { t } = useTranslation(); return { n: 1, run: t }; }",
    "export function useIt@() { return useContext(data$); }",
    "export function useIt@(a) { useId(); return a ? { run: fn$ } : { run: fn$, n: data$ }; }",
    "export function useIt@(a) { const ref = useRef(a); return { run: () => ref.current }; }",
    "export const useIt@ = useIt$;",
    "export function useIt@(a) { const [, force] = useState(0); return { n: data$, run: () => { fn$(a).push(1); force({}); } }; }",
  ],
  View: [
    "export function View@({ a, onGo }) { useId(); return <p onClick={onGo}>{fn$(a)}</p>; }",
    "export function View@({ a, onGo }) { const { n, run } = useIt$(a); return <p>{run(n)}{onGo()}</p>; }",
    "export function View@({ a }) { const [n, set] = useState(0); return a.map((b) => <View$ key={b} a={b} onGo={() => set(n + 1)} />); }",
    "export function View@({ a }) { useId(); return <p onClick={() => fn$(a)}>{[data$.n]}{data$.get(a)}</p>; }",
    "export const View@ = memo(({ a, ...rest }) => <View$ a={[a]} {...rest} />);",
    'export function View@({ a }) { "use no memo"; return <p>{a.n}</p>; }',
    "export function View@({ a }) { useId(); return <View$.Part a={[a]} />; } View@.Part = View$;",
    "export function View@({ a }) { const { run } = a ? useIt$(a) : useIt$(a); return <p>{run(a)}</p>; }",
    "export function View@({ a }) { useId(); const f = a ? fn$ : fn$; return <p>{f(a)}{data$.all.fn1(a)}</p>; }",
    "export function View@({ a }) { useId(); return <p>{[data$.all.fn3(a)]}<data$.View.Part a={[a]} /></p>; }",
    'export const View@ = lazy(() => import("./m$"));',
    "export function View@({ a }) { useId(); return <all$.View2.Part a={[a]} />; } View@.Part = ({ a }) => <p>{fn$(a)}</p>;",
    "export const View@ = Object.assign(memo(View$), { Part: View$ });",
    "export class View@ extends Component { render() { return <p>{fn$(this.props.a)}</p>; } }",
    "export function View@({ a }) { useId(); const b = fn$(a); b.push(1); return <p>{b}{fn$(fn$)(a)}</p>; }",
  ],
  default: ["", "export default View@;", "export default memo(View@);", "module.exports = View$;"],
};

const PACKAGES = `import { Component, createContext, lazy, memo, useContext, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { create } from "zustand";
import dayjs from "dayjs";`;

/** What a file that is half written ends with. */
export const UNPARSABLE = "\nexport {";

/** The files that stand in the place of a module's own. */
type Mishap = (stem: string, text: string) => Files;

const AS_WRITTEN: Mishap = (stem, text) => ({ [`${stem}.tsx`]: text });

const MISHAPS: readonly Mishap[] = [
  (): Files => ({}),
  (stem, text): Files => ({ [`${stem}.tsx`]: text + UNPARSABLE }),
  (stem, text): Files => ({ [`${stem}.tsx`]: text.replaceAll("\n", "\r\n") }),
  (stem, text): Files => ({ [`${stem}/index.tsx`]: text.replaceAll('"./', '"../') }),
];

export class RandomProject {
  /** By module: one statement of each kind. */
  private readonly statements: Map<string, string>[] = [];
  private readonly headers: string[] = [];
  /** By module: what has become of its file, until the next edit to it. */
  private readonly mishaps = new Map<number, Mishap>();

  constructor(
    private readonly dice: Dice,
    private readonly size: number,
  ) {
    for (let index = 0; index < size; index++) {
      const kinds = Object.keys(FORMS);
      this.statements.push(new Map(kinds.map((kind) => [kind, this.statement(kind, index)])));
      this.headers.push("");
    }
  }

  /** Most uses lead to a later module, so that some projects have no cycle. */
  private statement(kind: string, index: number): string {
    const { dice, size } = this;
    const other = (): number =>
      dice.below(8) === 0 ? dice.below(size) : Math.min(size - 1, index + 1 + dice.below(3));
    return dice
      .pick(FORMS[kind]!)
      .replaceAll("@", String(index))
      .replaceAll("$", () => String(other()));
  }

  /** Replaces a statement, moves a module's lines, or deletes, breaks or moves its file. */
  edit(): void {
    const index = this.dice.below(this.size);
    const kind = this.dice.pick([...Object.keys(FORMS), "lines", "file"]);
    this.mishaps.delete(index);
    if (kind === "file") this.mishaps.set(index, this.dice.pick(MISHAPS));
    else if (kind === "lines") this.headers[index] += "\n";
    else this.statements[index]!.set(kind, this.statement(kind, index));
  }

  files(): Record<string, string> {
    const modules = this.statements.map((statements, index) => {
      const body = [...statements.values()].join("\n");
      const used = new Set(body.match(/(?<!\.)\b(?:data|fn|useIt|View|all)\d+/g));
      const imports = [...used].flatMap((name) => {
        const home = Number(name.replace(/\D+/, ""));
        if (name.startsWith("all")) return `import * as ${name} from "./barrel";`;
        if (home === index) return [];
        return `import { ${name} } from "./${home % 2 ? "barrel" : `m${home}`}";`;
      });
      const text = [this.headers[index], PACKAGES, ...imports, body].join("\n");
      return (this.mishaps.get(index) ?? AS_WRITTEN)(`m${index}`, text);
    });
    const barrel = modules.map((_, index) => `export * from "./m${index}";`).join("\n");
    return Object.assign({ "barrel.ts": barrel }, ...modules);
  }
}
