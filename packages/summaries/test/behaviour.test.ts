import { assertCached, assertFresh, withLibrary } from "@rote/testkit/project/index";
import { describe, test } from "vitest";

const view = (read, click) =>
  `return <p><output>{${read}}</output><button onClick={() => { ${click}; }} /></p>;`;
const shown = (value) => `return <p>{turn}<Show tally="shown" value={${value}} /></p>;`;
const KEPT = "const [box] = useState({ n: 0, list: [3, 1, 2] });";
const COUNTER = "let n = 0; export const bump = () => { n++; };";

/** Each row is a name, a library, and the body of a component that shows what the library changes. */
const CHANGING = [
  [
    "a function that reads a variable",
    `${COUNTER} export const get = () => n;`,
    view("get()", "bump()"),
  ],
  [
    "a function that is passed to `map`",
    `${COUNTER} export const add = (x) => x + n;`,
    view("[1, 2].map(add)", "bump()"),
  ],
  [
    "a default of a parameter",
    `${COUNTER} export const get = (x = n) => x;`,
    view("get()", "bump()"),
  ],
  [
    "a function that a function returns",
    `${COUNTER} export const reader = () => () => n;`,
    view("reader()()", "bump()"),
  ],
  [
    "a getter",
    `${COUNTER} export const facts = { get n() { return n; } };`,
    view("facts.n", "bump()"),
  ],
  [
    "a tagged template",
    `${COUNTER} export const tag = ([text]) => text + n;`,
    view("tag`a`", "bump()"),
  ],
  [
    "a generator",
    `${COUNTER} export const all = function* () { yield n; };`,
    view("[...all()]", "bump()"),
  ],
  [
    "a function that counts its calls",
    "let n = 0; export const next = () => ++n;",
    view("next()", ""),
  ],
  [
    "a function that changes its argument",
    "export const bump = (box) => { box.n++; };",
    KEPT + view("[box.n]", "bump(box)"),
  ],
  [
    "a function that fills a new array",
    "export const fill = (list, x) => { list.push(x); };",
    `const list = []; fill(list, turn); ${view("list", "")}`,
  ],
  [
    "a function that calls its argument",
    `${COUNTER} export const get = () => n; export const run = (f) => [f()];`,
    view("run(get)", "bump()"),
  ],
  [
    "a function that reads a ref",
    "export const peek = (box) => [box.current];",
    `const box = useRef(0); ${view("peek(box)", "box.current++")}`,
  ],
  [
    "a function that calls a hook",
    "export const counter = () => useState(0);",
    `const [n, set] = counter(); ${view("n", "set(n + 1)")}`,
  ],
  [
    "a hook's stable getter",
    "export function useLatest(value) { const box = useRef(); box.current = value; return useCallback(() => box.current, []); }",
    `const get = useLatest(turn); ${view("[get()]", "")}`,
  ],
  [
    "a hook that changes its state in place",
    "export function useList() { const [list] = useState([]); return { list, add: () => { list.push(1); } }; }",
    `const { list, add } = useList(); ${view("list.join()", "add()")}`,
  ],
  [
    "a hook that forces renders",
    "export function useAgain() { return useReducer((n) => n + 1, 0)[1]; }",
    `${KEPT} const again = useAgain(); ${view("box.list.join()", "box.list.push(1); again()")}`,
  ],
  [
    "a hook that hands back a module's object",
    "const all = []; export const add = () => { all.push(1); }; export function useAll() { useId(); return all; }",
    `const list = useAll(); ${view("list.join()", "add()")}`,
  ],
  [
    "a class's instance",
    "export class Tab { n = 0; add() { this.n++; } }",
    `const [tab] = useState(() => new Tab()); ${view("[tab.n]", "tab.add()")}`,
  ],
  [
    "a class's private field",
    "export class Tab { #n = 0; add() { this.#n++; } sum() { return [this.#n]; } }",
    `const [tab] = useState(() => new Tab()); ${view("tab.sum()", "tab.add()")}`,
  ],
  [
    "a class's static field",
    "export class Tab { static n = 0; static add() { Tab.n++; } static sum() { return [Tab.n]; } }",
    view("Tab.sum()", "Tab.add()"),
  ],
  [
    "an inherited method",
    "class Base { n = 0; add() { this.n++; } sum() { return [this.n]; } } export class Tab extends Base {}",
    `const [tab] = useState(() => new Tab()); ${view("tab.sum()", "tab.add()")}`,
  ],
  [
    "a constructor that reads a variable",
    `${COUNTER} export class Stamp { at = n; }`,
    view("new Stamp().at", "bump()"),
  ],
  [
    "a variable that is reassigned",
    "export let n = 0; export const bump = () => { n++; };",
    view("[n]", "bump()"),
  ],
  [
    "a variable that holds another function",
    "export let get = () => 0; export const swap = () => { get = () => 1; };",
    view("[get()]", "swap()"),
  ],
  [
    "a variable that its module changes",
    "export const all = []; export const add = () => { all.push(1); };",
    view("all.join()", "add()"),
  ],
  ["a variable that its user changes", "export const all = [];", view("all.join()", "all.push(1)")],
  [
    "a second name for a part of a variable",
    "const root = { all: [] }; export const all = root.all; export const add = () => { root.all.push(1); };",
    view("all.join()", "add()"),
  ],
  [
    "a method that is replaced",
    "export const api = { get: () => 0 }; export const swap = () => { api.get = () => 1; };",
    view("[api.get()]", "swap()"),
  ],
];

/** The same, for components whose work need not be done again. */
const STEADY = [
  ["a pure function", 'export const pair = (x) => [tally("work", x + 1)];', shown("pair(1)")],
  [
    "a function that changes only its own copy",
    'export const sorted = (list) => { tally("work"); return [...list].sort(); };',
    KEPT + shown("sorted(box.list)"),
  ],
  [
    "a function named like a store's",
    'export const getState = () => [tally("work", 1)];',
    shown("getState()"),
  ],
  [
    "a function beside one that changes a variable",
    `${COUNTER} export const pair = () => [tally("work", 1)];`,
    shown("pair()"),
  ],
  [
    "functions that call each other",
    'const odd = (n) => n > 0 && even(n - 1); export const even = (n) => n === 0 ? [tally("work", 1)] : odd(n - 1);',
    shown("even(4)"),
  ],
  [
    "a function that reads a constant table",
    'const RATES = { a: 2 }; export const rate = (key) => [tally("work", RATES[key] * 2)];',
    shown('rate("a")'),
  ],
  [
    "a hook's setter",
    "export function useFlag() { const [on, set] = useState(false); return { on, set }; }",
    `const { on, set } = useFlag(); ${shown("{ on, set }")}`,
  ],
  [
    "a hook named like a forced render",
    "export function useUpdate() { const [n] = useState([1]); return n; }",
    `const list = useUpdate(); ${shown('list.map((x) => tally("work", x + 1))')}`,
  ],
  [
    "the field beside one that changes",
    "export function useList() { const [list] = useState([]), [tags] = useState([1]); return { list, tags, add: () => { list.push(1); } }; }",
    `const { tags } = useList(); ${shown('tags.map((x) => tally("work", x + 1))')}`,
  ],
  [
    "an instance that never changes",
    'export class Money { constructor(n) { this.n = tally("work", n + 0); } parts() { return [this.n]; } }',
    shown("new Money(1).parts()"),
  ],
  [
    "a frozen variable",
    "export const SIZES = Object.freeze([1, 2]);",
    shown('SIZES.map((x) => tally("work", x + 1))'),
  ],
  [
    "a variable that nothing changes",
    "export const SIZES = [1, 2];",
    shown('SIZES.map((x) => tally("work", x + 1))'),
  ],
];

describe.each(["inline", "imported"])("%s", (place) => {
  test.each(CHANGING)("%s shows what is new", async (_name, library, body) => {
    await assertFresh(withLibrary(library, body)[place]);
  });

  test.each(STEADY)("%s stays cached", async (_name, library, body) => {
    await assertCached(withLibrary(library, body)[place]);
  });
});
