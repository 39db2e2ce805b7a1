import { describe } from "vitest";
import { checkBodies } from "./check.js";

const handler = (code) => `return <a onClick={() => { ${code} }} />;`;

describe("immutability", () => {
  checkBodies([
    [
      "props",
      "props.a = 1; delete props.b;",
      "prop-mutated: props.a",
      "prop-mutated: delete props.b",
    ],
    [
      "props through an alias",
      "const { user } = props; const b = user.tags; b[0] = 1;",
      "prop-mutated: b[0]",
    ],
    ["props through a loop", "for (const a of props.a) a.seen = true;", "prop-mutated: a.seen"],
    [
      "props through forEach",
      "props.a.forEach((a) => { a.seen = true; });",
      "prop-mutated: a.seen",
    ],
    ["props on one path", "const a = props.a ?? {}; a.seen = true;", "prop-mutated: a.seen"],
    ["props within a shallow copy", "const a = { ...props.a }; a.b.c = 1;", "prop-mutated: a.b.c"],
    ["a copied part of a copy", handler("const a = { ...props.a }; a.b = { ...a.b }; a.b.c = 1;")],
    [
      "a copy at each level",
      handler("const a = [...props.a]; a[i] = { ...a[i] }; a[i].b = [...a[i].b]; a[i].b.push(1);"),
    ],
    [
      "a copied item, by a path",
      handler("const a = { ...props.a }; a[props.id] = {}; a[props.id].b = 1;"),
    ],
    [
      "another part than the copied one",
      handler("const a = [...props.a]; a[0] = { ...a[0] }; a[1].b = 1;"),
      "prop-mutated: a[1].b",
    ],
    [
      "a part that is copied on one path",
      handler("const a = { ...props.a }; if (!a.b) a.b = []; a.b.push(1);"),
      "prop-mutated: a.b.push(1)",
    ],
    [
      "below the copied part",
      handler("const a = { ...props.a }; a.b = { ...a.b }; a.b.c.d = 1;"),
      "prop-mutated: a.b.c.d",
    ],
    ["an item added to a copy", handler("const a = [...props.a]; a.unshift({}); a[0].b = 1;")],
    ["an item joined to a copy", handler("const a = props.a.concat({}); a[1].b = 1;")],
    ["the pairs of Object.entries", "for (const pair of Object.entries(props.a)) pair.reverse();"],
    ["what may be a map's pairs", "const a = [...props.a].map((pair) => (pair[1] += 1));"],
    ["the same, in Array.from", "const a = Array.from(props.a, (pair) => pair.reverse());"],
    ["a local list's items in Array.from", "const a = Array.from([{ b: 0 }], (row) => row.b++);"],
    [
      "a value of Object.entries",
      "for (const [, a] of Object.entries(props.a)) a.b = 1;",
      "prop-mutated: a.b",
    ],
    ["the groups of Object.groupBy", "const a = Object.groupBy(props.a, f); a.b.sort();"],
    ["a form's array helpers", handler("props.arrayHelpers.unshift(1);")],
    [
      "props through Object.assign",
      "Object.assign(props.a, props.b);",
      "prop-mutated: Object.assign(props.a, props.b)",
    ],
    ["props in a handler", handler("props.a.push(1);"), "prop-mutated: props.a.push(1)"],
    [
      "state in a handler",
      `const [a] = useState({}); ${handler("a.value = 1;")}`,
      "state-mutated: a.value",
    ],
    [
      "context in a handler",
      `const a = useContext(A); ${handler("a.b = 1;")}`,
      "hook-result-mutated: a.b",
    ],
    [
      "after an element",
      "const a = []; const b = <A a={a} />; a.push(1); return b;",
      "frozen-value-mutated: a.push(1)",
    ],
    ["after a hook", "const a = {}; useA(a); a.b = 1;", "frozen-value-mutated: a.b"],
    [
      "a variable that a handed-out closure reads",
      "let a = 1; const b = <A read={() => a} />; a = 2; return b;",
      "frozen-value-mutated: a",
    ],
    [
      "a local in a handler",
      `const a = new Map(); ${handler("a.set(1, 2);")}`,
      "local-mutated-after-render: a.set(1, 2)",
    ],
    ["a module's object in render", "cache.a = 1;", "outer-value-mutated: cache.a"],
    [
      "a module's object in a render prop",
      "return <A row={() => { cache.a = 1; return <b />; }} />;",
      "outer-value-mutated: cache.a",
    ],
    [
      "a fresh copy",
      "const a = [...props.a]; a.sort(); const b = { ...props.b }; b.c = 1; return [a, b];",
    ],
    [
      "a copy made on demand",
      "let a = props; if (props.b) a = { ...props }; if (props.b) a.c = 1; return a;",
    ],
    [
      "a helper that is given a copy",
      "const grow = (a) => a.push(1); const b = [...props.a]; grow(b); return <a onClick={() => grow([])}>{b}</a>;",
    ],
    [
      "props through a helper",
      "const grow = (a) => a.push(1); grow(props.a);",
      "prop-mutated: a.push(1)",
    ],
    [
      "state in an updater",
      `const [, setA] = useState([]); ${handler("setA((a) => { a.push(1); return a; });")}`,
      "state-mutated: a.push(1)",
    ],
    [
      "state in a reducer",
      "return useReducer((a) => { a.b++; return a; }, {});",
      "state-mutated: a.b",
    ],
    [
      "after an element that may have it",
      "const a = []; const b = <A a={props.a ? a : []} />; a.push(1); return b;",
      "frozen-value-mutated: a.push(1)",
    ],
    [
      "a context's `current`",
      `const a = useContext(A); ${handler("a.current = 1;")}`,
      "hook-result-mutated: a.current",
    ],
    ["a ref from a context", `const aRef = useContext(A); ${handler("aRef.current = 1;")}`],
    ["a fresh value after &&", "const a = (props.a && [1]) || []; a.push(2); return a;"],
    ["a fresh part beside a prop", handler("const a = { list: [], b: props.b }; a.list.push(1);")],
    [
      "props in a named callback",
      "function mark(a) { a.seen = true; } props.a.forEach(mark);",
      "prop-mutated: a.seen",
    ],
    [
      "a set in state",
      `const [a] = useState(() => new Set()); ${handler("a.add(1);")}`,
      "state-mutated: a.add(1)",
    ],
    ["an element", "const a = <a />; a.key = 1; return a;", "frozen-value-mutated: a.key"],
    ["a `sort` that is not an array's", handler("props.table.sort('name');")],
    ["the result of a hook that is named after refs", "const a = useLazyRef(); a.current = 1;"],
    ["a filtered copy", "return props.a.filter(Boolean).sort();"],
    [
      "a copy in a handler",
      `const [a, setA] = useState([]); ${handler("const b = a.slice(); b.push(1); setA(b);")}`,
    ],
    ["an accumulator", "return props.a.reduce((all, a) => { all[a.id] = a; return all; }, {});"],
    ["a module's object in a handler", handler("cache.a = 1; count++;")],
    ["a ref in a handler", handler("props.inputRef.current.value = ''; props.last.current = 1;")],
    [
      "the DOM in an effect",
      "const [node] = useState(null); useEffect(() => { node.style.top = 0; node.scrollTop = 0; props.input.value = ''; });",
    ],
    ["an event", "return <a onClick={(event) => { event.target.value = ''; }} />;"],
    [
      "a router and a store",
      `const router = useRouter(); const api = useApi(); ${handler("router.push('/'); props.history.push('/'); api.delete(1); api.set(1);")}`,
    ],
    ["a shared value from props", handler("props.progress.value = 1;")],
  ]);
});

describe("assignments", () => {
  checkBodies([
    [
      "a global in render",
      "count++; [a] = props.a;",
      "global-reassigned: count",
      "global-reassigned: a",
    ],
    [
      "a global in a helper",
      "const reset = () => { count = 0; }; reset();",
      "global-reassigned: count",
    ],
    [
      "a global in a child function",
      "const a = () => { count = 0; }; return <A>{a}</A>;",
      "global-reassigned: count",
    ],
    ["a global in a wrapped handler", "return <a onClick={guard(() => { count = 0; })} />;"],
    [
      "a local in an effect",
      "let a; useEffect(() => { a = 1; }); return a;",
      "local-reassigned-after-render: a",
    ],
    [
      "a local in async code",
      "let a; (async () => { await 0; a = 1; })(); return a;",
      "local-reassigned-after-render: a",
    ],
    ["a local in forEach", "let a = 0; props.a.forEach((b) => { a += b; }); return a;"],
    [
      "an effect's own variable",
      "useEffect(() => { let live = true; load(() => live); return () => { live = false; }; });",
    ],
  ]);
});

describe("hand-overs", () => {
  checkBodies([
    [
      "the changed object",
      "props.a.b = 1; return <A a={props.a} />;",
      "prop-mutated: props.a.b",
      "mutated-value-handed-over: props.a",
    ],
    [
      "its holder, to a hook",
      "const { a } = props; a.b.c = 1; useA({ a });",
      "prop-mutated: a.b.c",
      "mutated-value-handed-over: a",
    ],
    [
      "a field of it",
      "props.a.b = 1; return <A b={props.a.b} c={props.c} />;",
      "prop-mutated: props.a.b",
    ],
    [
      "to a host element",
      "props.a.b = 1; return <a style={props.a} />;",
      "prop-mutated: props.a.b",
    ],
  ]);
});
