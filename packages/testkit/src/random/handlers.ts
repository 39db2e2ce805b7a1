import type { Production } from "./productions.js";

/** The next state. It is made from the render's own `todos`, so that a handler of another render shows. */
const UPDATES: Production[] = [
  [4, "todos.map((each) => (each.id === todo.id ? { ...each, done: !each.done } : each))"],
  [
    3,
    "todos.map((each) => (each.id === todo.id ? { ...each, meta: { count: each.meta.count + 1 } } : each))",
  ],
  [1, "todos.with(0, { ...todos[0], tags: [todos[0].tags.length + n] })"],
  [1, "todos.toReversed()"],
  [1, "[...todos.slice(-3), nextTodo(todos)]"],
  [1, "(todos.length > 1 ? todos.filter((each) => each.id !== todo.id) : plainTodos())"],
];

const SEEN = "log(todo.id, n, picked, todos.map((each) => each.done + each.meta.count));";

const ACTS: Production[] = [
  [4, `setTodos(#update); ${SEEN}`],
  [2, `setPicked(picked + 1); ${SEEN}`],
  [1, "setTodos(#update);"],
  [1, "setPicked(picked === todo.id ? 0 : todo.id); setTodos(#update);"],
  [1.5, `startTransition(() => { setTodos(#update); setPicked(picked + 1); }); ${SEEN}`],
  [1.5, `flushSync(() => setPicked(picked + 1)); ${SEEN}`],
  [1, `flushSync(() => setTodos(#update)); Promise.resolve().then(() => { ${SEEN} });`],
  [
    0.5,
    `setPicked(picked + 1); setTodos((all) => [...all.slice(1), { ...all[0], tags: [picked] }]);`,
  ],
];

/** Each declares `change`. */
const CHANGES: Production[] = [
  [4, "const change = (todo) => { #act };"],
  [2, "function change(todo) { #act }"],
  [1.5, "const change = useCallback((todo) => { #act }, [todos, picked, n]);"],
  [0.5, "const change = useCallback((todo) => { #act }, [n]);"],
  [0.5, "const change = useMemo(() => (todo) => { #act }, [todos, picked, n]);"],
  [1, "const apply = (todo) => { #act }; const change = (todo) => { apply(todo); log(picked); };"],
  [
    0.7,
    "const apply = (todo) => { #act }; const change = (todo) => { flushSync(() => apply(todo)); apply(todo); };",
  ],
  [1, "const by = (step) => (todo) => { log(step, picked); #act }; const change = by(n);"],
  [1, "const actions = { change(todo) { #act } }; const { change } = actions;"],
  [0.7, "const change = n % 2 ? (todo) => { #act } : (todo) => { #act };"],
  [0.5, "let change = (todo) => { #act }; if (picked % 2) change = (todo) => { #act };"],
  [0.7, "const change = (todo, step = picked) => { log(step); #act };"],
  [0.5, "const change = (todo) => { log(later); #act }; const later = picked * 2;"],
  [0.5, "let seen = picked; const change = (todo) => { log(seen); #act }; seen += n;"],
  [
    1,
    `const change = async (todo) => { flushSync(() => setPicked(picked + 1)); await null; ${SEEN} };`,
  ],
  [0.5, "const change = same((todo) => { #act });"],
  [0.5, "const change = useLatest((todo) => { #act });"],
];

/** What a row does with `onPick` that is only handling an event. */
const HANDLING: Production[] = [
  [4, "return <li>{#face}<button onClick={() => onPick(todo)} /></li>;"],
  [1, "const click = () => onPick?.(todo); return <li>{#face}<Button onClick={click} /></li>;"],
  [1, "return <li>{#face}<Pressable onPress={onPick.bind(null, todo)} /></li>;"],
  [1, "const rest = { onClick: () => onPick(todo) }; return <li>{#face}<button {...rest} /></li>;"],
  [1, "return <li>{#face}<Card><Button onClick={() => onPick(todo)} /></Card></li>;"],
  [1, "return <li>{#face}<button {...usePress(() => onPick(todo))} /></li>;"],
  [
    1,
    "const [clicks, setClicks] = useState(0); return <li>{#face}<button onClick={() => { setClicks(clicks + 1); onPick(todo); }}>{clicks}</button></li>;",
  ],
  [1, "return <li>{#face}<button onClick={() => startTransition(() => onPick(todo))} /></li>;"],
  [1, "return <li>{#face}<button onClick={() => { onPick(todo); onPick(todo); }} /></li>;"],
];

/** Each of these can tell a render's own handler from a later one. */
const TELLING: Production[] = [
  [
    1,
    "const [first] = useState(() => onPick); return <li>{#face}<button onClick={() => first(todo)} /></li>;",
  ],
  [
    1,
    "const first = useRef(onPick); return <li>{#face}<button onClick={() => first.current(todo)} /></li>;",
  ],
  [
    1,
    "const kept = useRef(null); return <li>{#face}<button onClick={() => { (kept.current ?? onPick)(todo); kept.current = onPick; }} /></li>;",
  ],
  [
    1,
    "const click = useCallback(() => onPick(todo), [todo.id]); return <li>{#face}<button onClick={click} /></li>;",
  ],
  [
    1,
    "const first = useMemo(() => <button onClick={() => onPick(todo)} />, []); return <li>{#face}{first}</li>;",
  ],
  [1, "return <li>{#face}<Frozen><button onClick={() => onPick(todo)} /></Frozen></li>;"],
  [1, "return <li>{#face}<NeverAgain onClick={() => onPick(todo)} /></li>;"],
  [
    1,
    'const node = useRef(null); useEffect(() => { node.current.addEventListener("click", () => onPick(todo)); }, []); return <li>{#face}<button ref={node} /></li>;',
  ],
  [
    1.5,
    "return <li>{#face}<button onClick={() => { flushSync(() => onPick(todo)); onPick(todo); }} /></li>;",
  ],
  [
    1.5,
    "return <li onClick={() => onPick(todo)}>{#face}<button onClick={() => flushSync(() => onPick(todo))} /></li>;",
  ],
  [
    1,
    "return <li onClickCapture={() => flushSync(() => onPick(todo))}>{#face}<button onClick={() => onPick(todo)} /></li>;",
  ],
  [
    1,
    "return <li>{#face}<button onClick={(event) => { flushSync(() => onPick(todo)); event.target.nextSibling.click(); onPick(todo); }} /><i onClick={() => onPick(todo)} /></li>;",
  ],
  [
    1.5,
    "return <li>{#face}<button onClick={async () => { flushSync(() => onPick(todo)); await null; onPick(todo); }} /></li>;",
  ],
  [
    1,
    "return <li>{#face}<button onClick={() => { Promise.resolve(todo).then(onPick); flushSync(() => onPick(todo)); }} /></li>;",
  ],
];

/** Each declares `Row`, which takes `todo`, `isOn` and `onPick`. */
const ROWS: Production[] = [
  [4, "function Row({ todo, isOn, onPick }) { #rowBody }"],
  [1, "const Row = memo(({ todo, isOn, onPick }) => { #rowBody });"],
  [1, "function Row(props) { const { todo, isOn, onPick } = props; #rowBody }"],
  [0.5, "function Row({ todo, isOn, onPick = log }) { #rowBody }"],
  [0.5, 'function Row({ todo, isOn, onPick }) { "use no memo"; #rowBody }'],
  [0.5, "const Row = memo(({ todo, isOn, onPick }) => { #rowBody }, (a, b) => a.isOn === b.isOn);"],
  [
    1.5,
    "function Inner({ todo, isOn, onPick }) { #rowBody }\nfunction Row({ isOn, ...rest }) { return <Inner {...rest} isOn={!isOn} />; }",
  ],
  [
    1,
    "const Inner = forwardRef(({ todo, isOn, onPick }, ref) => { #rowBody });\nfunction Row(props) { const [base] = useState(1); return <Inner {...props} onPick={(todo) => { log(base, props.isOn); props.onPick(todo); }} />; }",
  ],
  [
    1,
    "function Inner({ todo, isOn, actions }) { const onPick = actions.pick; #rowBody }\nfunction Row({ todo, isOn, onPick }) { return <Inner todo={todo} isOn={isOn} actions={{ pick: onPick }} />; }",
  ],
];

/** Elements beside the list. Most get a function that looks like a handler, and is none. */
const ASIDES: Production[] = [
  [4, "<b>{picked}</b>"],
  [1, "<Paused n={n} />"],
  [1, "<Button onClick={() => change(todos[0])} />"],
  [1, "<Teller onRead={() => picked + todos.length + n} />"],
  [1, "<Watcher onRead={() => picked + n} />"],
  [1, "<Listener hear={() => picked + todos[0].meta.count} />"],
  [1, "<Clicker on={n} onClick={() => log(n, picked, todos.length)} />"],
  [1, "<input key={n} autoFocus onFocus={() => log(n, picked)} />"],
  [1, "<Suspense fallback={<u />}><Gate isShut={picked % 3 === 2} /></Suspense>", "stalls"],
  [
    1,
    "<Suspense fallback={<u />}><Gate isShut={picked % 3 === 2} /><Button onClick={() => change(todos[0])} /></Suspense>",
    "stalls",
  ],
  [0.7, "<Caller view={Bare} on={picked % 2 === 0} n={n} />"],
  [4, "<>{#aside}{#aside}</>"],
];

export const HANDLER_FRAGMENTS: Readonly<Record<string, readonly Production[]>> = {
  update: UPDATES,
  act: ACTS,
  change: CHANGES,
  rowComponent: ROWS,
  rowBody: [...HANDLING, ...TELLING],
  aside: ASIDES,
  face: [
    [3, "<b title={String(isOn)}>{String(todo.done)}{todo.meta.count}</b>"],
    [1, "<b>{show(todo)}{isOn && <i />}</b>"],
    [1, "<b>{todo.tags.map((tag) => <i key={tag}>{tag}</i>)}{todo.id}</b>"],
  ],
};

/** Components and hooks that pass a function on, or do something else with it. */
export const HANDLER_HELPERS: Readonly<Record<string, string>> = {
  Button:
    'function Button({ children, ...rest }) { return <button type="button" {...rest}>{children}</button>; }',
  Pressable: "const Pressable = memo(({ onPress }) => <Button onClick={() => onPress()} />);",
  // Its `memo` has it call `pause` as often in the source as once compiled.
  Paused: "const Paused = memo(({ n }) => <b>{pause(n)}</b>);",
  Card: "function Card({ children }) { return <div>{children}</div>; }",
  usePress:
    "function usePress(onPress) { const [presses, setPresses] = useState(0); return { title: presses, onClick() { setPresses(presses + 1); onPress(); } }; }",
  useLatest:
    "function useLatest(fn) { const latest = useRef(fn); useLayoutEffect(() => { latest.current = fn; }); return useCallback((value) => latest.current(value), []); }",
  Frozen: "function Frozen({ children }) { const [first] = useState(children); return first; }",
  NeverAgain: "const NeverAgain = memo((props) => <button {...props} />, () => true);",
  Teller: "function Teller({ onRead }) { return <b onClick={onRead}>{onRead()}</b>; }",
  Watcher:
    'function Watcher({ onRead }) { useEffect(() => { record("watched", onRead()); }, [onRead]); return <b onClick={onRead} />; }',
  Clicker:
    "function Clicker({ on, onClick }) { const node = useRef(null); useLayoutEffect(() => { node.current.click(); }, [on]); return <i ref={node} onClick={onClick} />; }",
  Gate: "const never = new Promise(() => {}); function Gate({ isShut }) { if (isShut) throw never; return null; }",
  // Its one hook does not depend on the order of calls, so it works when it is called in a branch.
  Bare: "function Bare({ n }) { const { a } = useContext(Theme); return <p>{[1, 2].map((id) => <Button key={id} onClick={() => log(a, n, id)} />)}</p>; }",
};
