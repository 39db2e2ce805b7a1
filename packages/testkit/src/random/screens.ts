import { COPIED, listForms, MODELLED } from "./list-forms.js";
import type { Production } from "./productions.js";

/** One item of the list. It may read `todo`, `at`, `change`, `picked` and `n`. */
const ITEMS: Production[] = [
  [4, "<Row key={todo.id} todo={todo} isOn={todo.id === picked} onPick={change} />"],
  [3, "<Row key={todo.id} todo={todo} isOn={at === n} onPick={() => change(todo)} />"],
  [1, "<Row key={at} todo={todo} onPick={(each) => { log(at, picked); change(each); }} />"],
  [1, "<Row key={todo.id} {...{ todo, onPick: change }} isOn={picked > at} />"],
  [1, "<Row key={todo.id} todo={todo} onPick={todo.done ? change : () => change(todo)} />"],
  [1, "<Card key={todo.id}><Row todo={{ ...todo, tags: [at] }} onPick={change} /></Card>"],
  [
    2,
    "<li key={todo.id} title={at}>{String(todo.done)}<button onClick={() => change(todo)} /></li>",
  ],
  [
    1,
    "<li key={todo.id}>{show(todo)}<Button onClick={() => { change(todo); log(at, n); }} /></li>",
  ],
  [1, "<li key={todo.id}><Owner of={{ at }} /><Pressable onPress={() => change(todo)} /></li>"],
  [
    1,
    "<li key={todo.id} onClick={() => log(picked, todo.done)}><button onClick={() => flushSync(() => change(todo))} /></li>",
  ],
  [
    1,
    "<li key={todo.id}><Teller onRead={() => picked + todo.id} /><Button onClick={() => change(todo)} /></li>",
  ],
  [1.5, "drawRow(todo, change, todo.id === picked)"],
];

const RESULTS: Production[] = [
  [4, "return <div>{#aside}<ul>{rows}</ul></div>;"],
  [1, "return <Card>{rows}{#aside}</Card>;"],
  [1, "if (n === 3) return <p>{#aside}</p>; return <ul>{rows}</ul>;"],
  [
    1,
    "if (n === 3) return <ol>{rows}</ol>; const next = picked + 1; return <ul>{rows}<Button onClick={() => log(next)} /></ul>;",
  ],
  [
    1,
    "return <>{rows}<Suspense fallback={<u />}><Gate isShut={picked % 4 === 3} /></Suspense></>;",
    "stalls",
  ],
  [
    0.7,
    "return <Suspense fallback={<u />}>{rows}<Gate isShut={picked % 4 === 3} /></Suspense>;",
    "stalls",
  ],
  [0.7, 'return <Activity mode={n % 2 ? "visible" : "hidden"}>{rows}</Activity>;'],
  [0.5, "return <div><Frozen>{rows}</Frozen>{#aside}</div>;"],
  [0.5, "const [first] = useState(rows); return <div>{n % 2 ? first : rows}</div>;"],
  [0.5, "return <div>{Children.map(rows, (row) => row && cloneElement(row, { title: n }))}</div>;"],
];

export const SCREEN_FRAGMENTS: Readonly<Record<string, readonly Production[]>> = {
  screenItem: ITEMS,
  screenRows: listForms("#screenItem", "change, picked, n"),
  derived: [...COPIED, ...MODELLED],
  screenResult: RESULTS,
};

const STATE =
  "const [todos, setTodos] = useState(plainTodos); const [picked, setPicked] = useState(0); #change";
const VIEW = "#derived #screenRows #screenResult";
const PARTS = "todos, picked, change";
const PROVIDER = `const Store = createContext(null);
function Provider({ n, children }) { ${STATE} return <Store value={{ ${PARTS} }}>{children}</Store>; }`;

/** Where the state is, and how it reaches the list. */
const LAYOUTS: Production[] = [
  [4, `function App({ n }) { ${STATE} ${VIEW} }`],
  [
    1.5,
    `function useStore(n) { ${STATE} return { ${PARTS} }; }\nfunction App({ n }) { const { ${PARTS} } = useStore(n); ${VIEW} }`,
  ],
  [
    0.7,
    `function useStore(n) { ${STATE} return [${PARTS}]; }\nfunction App(props) { const n = props.n; const [${PARTS}] = useStore(n); ${VIEW} }`,
  ],
  [
    2,
    `function Part({ ${PARTS}, n }) { ${VIEW} }\nfunction App({ n }) { ${STATE} return <Part todos={todos} picked={picked} change={change} n={n} />; }`,
  ],
  [
    1,
    `function useStore(n) { ${STATE} return { ${PARTS} }; }\nfunction Part({ ${PARTS}, n }) { ${VIEW} }
function App({ n }) { const store = useStore(n); return <Part todos={store.todos.filter((each) => each.id > 0)} picked={store.picked} change={store.change} n={n} />; }`,
  ],
  [
    0.7,
    `function Part({ n, ...rest }) { const { ${PARTS} } = rest; ${VIEW} }\nfunction App(props) { const { n } = props; ${STATE} return <Part {...props} {...{ ${PARTS} }} />; }`,
  ],
  [
    1.5,
    `${PROVIDER}\nfunction Part({ n }) { const { ${PARTS} } = useContext(Store); ${VIEW} }
function App({ n }) { return <Provider n={n}><Part n={n} /></Provider>; }`,
  ],
  [
    1.5,
    `${PROVIDER}\nconst useStore = () => use(Store);
function Line({ todo, at, n }) { const { picked, change } = useStore(); return #screenItem; }
function Part({ n }) { const { todos } = useStore(); #derived return shown.map((todo, at) => <Line key={todo.id} todo={todo} at={at} n={n} />); }
function App({ n }) { return <Provider n={n}><Part n={n} /></Provider>; }`,
  ],
];

/** Modules whose `App` shows a list, with handlers that close over its state. */
export const SCREENS: readonly Production[] = LAYOUTS.map(([weight, layout]) => [
  weight,
  `#rowComponent
function drawRow(todo, onPick, isOn) { return <Row key={todo.id} todo={todo} isOn={isOn} onPick={onPick} />; }
${layout}`,
]);
