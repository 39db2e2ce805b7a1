// Projects whose modules use each other at random, for checking what is kept between builds. They are
// only compiled, so they may recurse without end.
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
  ],
  writer: [
    "",
    "",
    "export function write@() { data@.n++; }",
    "export function write@() { data$.n++; }",
    "export function write@() { fn$(data@); }",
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
  ],
  useIt: [
    "export function useIt@(a) { const [n, set] = useState(a); return { n, run: () => set(n + 1) }; }",
    "export function useIt@(a) { return useIt$(fn$(a)); }",
    "export function useIt@() { const { t } = useTranslation(); return { n: 1, run: t }; }",
    "export function useIt@() { return useContext(data$); }",
    "export function useIt@(a) { useId(); return a ? { run: fn$ } : { run: fn$, n: data$ }; }",
    "export function useIt@(a) { const ref = useRef(a); return { run: () => ref.current }; }",
    "export const useIt@ = useIt$;",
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
  ],
};

const PACKAGES = `import { createContext, memo, useContext, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { create } from "zustand";
import dayjs from "dayjs";`;

export class RandomProject {
  /** By module: one statement of each kind. */
  private readonly statements: Map<string, string>[] = [];
  private readonly headers: string[] = [];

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

  /** Replaces a statement, or only moves a module's lines. */
  edit(): void {
    const index = this.dice.below(this.size);
    const kind = this.dice.pick([...Object.keys(FORMS), "lines"]);
    if (kind === "lines") this.headers[index] += "\n";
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
      return [`m${index}.tsx`, [this.headers[index], PACKAGES, ...imports, body].join("\n")];
    });
    const barrel = modules.map((_, index) => `export * from "./m${index}";`).join("\n");
    return { ...Object.fromEntries(modules), "barrel.ts": barrel };
  }
}
