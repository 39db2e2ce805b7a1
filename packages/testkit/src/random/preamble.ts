import { HANDLER_HELPERS } from "./handlers.js";

const IMPORTS = {
  react: [
    "Activity",
    "Children",
    "cloneElement",
    "createContext",
    "createElement",
    "createRef",
    "forwardRef",
    "memo",
    "startTransition",
    "Suspense",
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
  "react-dom": ["flushSync"],
  probes: ["emitter", "log", "Owner", "pause", "ran", "record", "Show", "show", "steps"],
};

/** Code that the compiler is told nothing about. A program holds what it names. */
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
  makeCounted: 'function makeCounted() { ran("makeCounted"); return { a: 1, b: 2 }; }',
  makeIfOdd: "function makeIfOdd(n) { return n % 2 ? make(n) : n > 2 ? undefined : null; }",
  relabel: "function relabel(pair, n) { pair[0] += n; return pair; }",
  relabelAll: "function relabelAll(pairs, n) { for (const pair of pairs) pair[0] += n; }",
  // Its `concat` mutates, as an array's does not.
  Crate: `class Crate {
    #content; added = 0;
    constructor(content) { this.#content = content; }
    get content() { return this.#content; }
    set content(content) { this.#content = content; }
    get size() { return this.#content.a + this.added; }
    open() { return this.#content; }
    put(content) { this.#content = content; }
    add(n) { return (this.#content.a += n); }
    concat(n) { this.added += n; return this; }
    copy() { return new Crate(this.#content); }
  }`,
  Outcome: `class Outcome {
    #value;
    constructor(value) { this.ok = value !== null; this.#value = value; }
    get value() { if (!this.ok) throw new Error("no value"); return this.#value; }
    or(other) { return this.#value ?? other; }
    toObject() { return { a: this.or(0), b: 0 }; }
    *[Symbol.iterator]() { yield ["value", this.#value]; }
  }`,
  // Its position changes outside React, so only handlers and listeners read it.
  Player: `class Player {
    position = 0;
    constructor(title) { this.title = title; }
    seek() { this.position += 1; }
  }`,
  toolbox: "const toolbox = { memo: (view) => (props) => view(props) };",
  either: "function either(first, a, b) { return first ? a : b; }",
  Caller:
    "function Caller({ view, on, n }) { return <div>{on && view({ n, obj: make(n) })}</div>; }",
  Listener:
    "function Listener({ hear }) { useEffect(() => { emitter.on(hear); return () => emitter.off(hear); }, [hear]); return null; }",
  Todo: `class Todo {
    done = false; meta = { count: 0 }; tags = []; #toggles = 0;
    constructor(id) { this.id = id; }
    get status() { return this.done + "/" + this.#toggles; }
    toggle() { this.done = !this.done; this.#toggles += 1; }
    describe() { return this.status + this.meta.count; }
  }`,
  firstTodos: "function firstTodos() { return [new Todo(1), new Todo(2)]; }",
  // Unlike a class's instance, all of it can be compared.
  plainTodo: `function plainTodo(id) {
    return { id, done: false, meta: { count: 0 }, tags: [], status: "",
      toggle() { this.done = !this.done; this.status += "t"; },
      describe() { return this.status + this.meta.count; } };
  }`,
  plainTodos: "function plainTodos() { return [plainTodo(1), plainTodo(2), plainTodo(3)]; }",
  nextTodo:
    "function nextTodo(all) { const id = Math.max(...all.map(({ id }) => id)) + 1; return all[0].constructor === Object ? plainTodo(id) : new all[0].constructor(id); }",
  toModel:
    "function toModel(todo) { return { id: todo.id, done: todo.done, meta: { count: todo.meta.count }, tags: todo.tags.slice() }; }",
  drawTodo:
    "function drawTodo(todo) { return <b key={todo.id} title={todo.meta.count}>{String(todo.done)}{todo.tags.join()}</b>; }",
  TodoColumn:
    "function TodoColumn({ items, onPick }) { return <ol title={items.filter((todo) => todo.done).length}>{items.map((todo) => <li key={todo.id}>{show(todo)}<button onClick={() => onPick(todo)} /></li>)}</ol>; }",
  Each: "function Each({ items, render }) { return <ol>{items.map((item, at) => render(item, at))}</ol>; }",
  EachChild: "function EachChild({ items, children }) { return items.map(children); }",
  EachTwice:
    "function EachTwice({ items, render }) { const [isOpen, setOpen] = useState(false); return <><button onClick={() => setOpen(!isOpen)} /><ol>{items.map(render)}</ol>{isOpen && items.map((item) => render(item, item.id))}</>; }",
  advance: "function advance(todo) { todo.done = !todo.done; todo.meta.count += 1; }",
  TodoPaths:
    "function TodoPaths(props) { return <b title={props.item.meta.count}>{String(props.item.done)}</b>; }",
  TodoFields:
    'function TodoFields({ todo }) { return <b>{todo.done ? "done" : "open"}{todo.tags.length}</b>; }',
  TodoUncompiled:
    'function TodoUncompiled({ todo }) { "use no memo"; return <b>{show(todo)}</b>; }',
  ...HANDLER_HELPERS,
};

function usedIn(text: string, name: string): boolean {
  return new RegExp(`\\b${name}\\b`).test(text);
}

/** The helpers that the code names, and those that they name. */
function helpersFor(code: string): string {
  for (let text = ""; ;) {
    const used = Object.entries(HELPERS).filter(([name]) => usedIn(text + code, name));
    const next = used.map(([, helper]) => `${helper}\n`).join("");
    if (next === text) return text;
    text = next;
  }
}

/** Adds the imports and helpers that a program names. */
export function withPreamble(code: string): string {
  const text = helpersFor(code) + code;
  const imports = Object.entries(IMPORTS).map(([source, names]) => {
    const used = names.filter((name) => usedIn(text, name));
    return used.length === 0 ? "" : `import { ${used.join(", ")} } from "${source}";\n`;
  });
  return `${imports.join("")}\n${text}`;
}
