const IMPORTS = {
  react: [
    "createContext",
    "createElement",
    "use",
    "useCallback",
    "useContext",
    "useEffect",
    "useLayoutEffect",
    "useMemo",
    "useReducer",
    "useRef",
    "useState",
  ],
  probes: ["log", "pause", "record", "Show", "show", "steps"],
};

/** Functions that the compiler knows nothing about. A program holds those that it calls. */
const HELPERS: Readonly<Record<string, string>> = {
  same: "function same<T>(value: T): T { return value; }",
  total: "function total(value) { return show(value).length; }",
  make: "function make(a) { return { a, b: a + 1 }; }",
  wrap: "function wrap(value) { return [value]; }",
  bump: "function bump(obj) { obj.a += 1; return obj; }",
  grow: "function grow(nest, n) { nest.list.push(n); nest.obj.b += n; return nest.list.length; }",
  attach: "function attach(nest, obj) { nest.obj = obj; }",
  inner: "function inner(nest) { return nest.obj; }",
  invoke: "function invoke(fn) { return fn(); }",
  risky: "function risky(n) { if (n % 2 === 0) throw new Error(`even ${n}`); return n; }",
  raise: "function raise(value) { throw value; }",
  tag: "function tag(strings, ...values) { return strings.join() + values.join(); }",
  addTo: "function addTo(target, n) { target.k = (target.k ?? 0) + n; return target; }",
  useFresh: "function useFresh(n) { useState(); return { obj: { a: n, b: 0 }, list: [n] }; }",
  tick: "let ticks = 0; function tick() { return ++ticks; }",
  Theme: "const Theme = createContext({ a: 7, b: 8 });",
  counter: "let counter = 0;",
};

/** Adds the imports and helpers that a program names. */
export function withPreamble(code: string): string {
  const usedIn = (text: string, name: string): boolean => new RegExp(`\\b${name}\\b`).test(text);
  const helpers = Object.entries(HELPERS).filter(([name]) => usedIn(code, name));
  const text = helpers.map(([, helper]) => `${helper}\n`).join("") + code;
  const imports = Object.entries(IMPORTS).map(([source, names]) => {
    const used = names.filter((name) => usedIn(text, name));
    return used.length === 0 ? "" : `import { ${used.join(", ")} } from "${source}";\n`;
  });
  return `${imports.join("")}\n${text}`;
}
