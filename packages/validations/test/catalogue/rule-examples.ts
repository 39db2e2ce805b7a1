import { edit, pair, type Example } from "./example.js";

const EFFECT_LISTS = { validateExhaustiveEffectDependencies: "all" };

/** For the entries of this package, by code. */
export const RULE_EXAMPLES: Record<string, Example> = {
  "conditional-hook": pair(
    `function Name({ user }) { if (!user) return null; const theme = useTheme(); return <b className={theme}>{user.name}</b>; }`,
    `function Name({ user }) { const theme = useTheme(); if (!user) return null; return <b className={theme}>{user.name}</b>; }`,
  ),
  "hook-in-loop": pair(
    `function Names({ ids }) { const names = []; for (const id of ids) names.push(useName(id)); return <p>{names}</p>; }`,
    `function Names({ ids }) { return <p>{ids.map((id) => <Name key={id} id={id} />)}</p>; }`,
  ),
  "hook-in-callback": pair(
    `function Save() { return <button onClick={() => useStore().save()} />; }`,
    `function Save() { const store = useStore(); return <button onClick={() => store.save()} />; }`,
  ),
  "dynamic-hook": pair(
    `function Chart({ useData }) { return <Plot data={useData()} />; }`,
    `function Chart({ source }) { return <Plot data={useData(source)} />; }`,
  ),
  "hook-as-value": edit(
    `function Page() { return <Chart data={useSales} />; }`,
    "useSales",
    "useSales()",
  ),
  "capitalized-call": edit(
    `function Page({ title }) { return <main>{Header({ title })}</main>; }`,
    "{Header({ title })}",
    "<Header title={title} />",
    { validateNoCapitalizedCalls: [] },
  ),
  "async-memo-callback": pair(
    `function useUser(id) { return useMemo(async () => await fetchUser(id), [id]); }`,
    `function useUser(id) { return useQuery({ queryKey: [id], queryFn: () => fetchUser(id) }).data; }`,
  ),
  "memo-callback-parameter": edit(
    `function useTotal(items) { return useMemo((items) => sum(items), [items]); }`,
    "(items) =>",
    "() =>",
  ),
  "memo-reassigns-variable": pair(
    `function useStats(items) { let count; const total = useMemo(() => { count = items.length; return sum(items); }, [items]); return { count, total }; }`,
    `function useStats(items) { return useMemo(() => ({ count: items.length, total: sum(items) }), [items]); }`,
  ),
  "memo-returns-nothing": edit(
    `function useTotal(items) { return useMemo(() => { sum(items); }, [items]); }`,
    "{ sum",
    "{ return sum",
  ),
  "memo-result-unused": pair(
    `function useVisit(page) { useMemo(() => track(page), [page]); }`,
    `function useVisit(page) { useEffect(() => { track(page); }, [page]); }`,
  ),
  "missing-memo-dependency": edit(
    `function useMatches(items, query) { return useMemo(() => search(items, query), [items]); }`,
    "[items]",
    "[items, query]",
  ),
  "extra-memo-dependency": edit(
    `function useTotal(items, theme) { return useMemo(() => sum(items), [items, theme]); }`,
    ", theme",
    "",
  ),
  "ref-in-memo-list": edit(
    `function useFocus(inputRef) { return useCallback(() => inputRef.current.focus(), [inputRef.current]); }`,
    "[inputRef.current]",
    "[inputRef]",
  ),
  "memo-without-list": edit(
    `function useTotal(items) { return useMemo(() => sum(items)); }`,
    "sum(items)",
    "sum(items), [items]",
  ),
  "missing-effect-dependency": edit(
    `function useRoom(id) { useEffect(() => join(id), []); }`,
    "[]",
    "[id]",
    EFFECT_LISTS,
  ),
  "extra-effect-dependency": edit(
    `function useRoom(id, theme) { useEffect(() => join(id), [id, theme]); }`,
    ", theme",
    "",
    EFFECT_LISTS,
  ),
  "effect-event-in-list": edit(
    `function useRoom(id, theme) { const onJoin = useEffectEvent(() => toast(theme)); useEffect(() => join(id, () => onJoin()), [id, onJoin]); }`,
    ", onJoin]",
    "]",
    EFFECT_LISTS,
  ),
  "unmemoized-effect-dependency": pair(
    `function useRooms(id) { const rooms = load(); useCount(rooms.length); rooms.push(id); useEffect(() => join(rooms), [rooms]); }`,
    `function useRooms(id) { const rooms = load(); rooms.push(id); useCount(rooms.length); useEffect(() => join(rooms), [rooms]); }`,
    { validateMemoizedEffectDependencies: true },
  ),
  "memo-not-preserved": pair(
    `function useTotal(a, b) { const items = [a]; const total = useMemo(() => sum(items), [items]); items.push(b); return [items, total]; }`,
    `function useTotal(a, b) { const items = [a]; items.push(b); const total = useMemo(() => sum(items), [items]); return [items, total]; }`,
  ),
  "prop-mutated": edit(
    `function Names({ names }) { return <p>{names.sort().join()}</p>; }`,
    ".sort",
    ".toSorted",
  ),
  "state-mutated": edit(
    `function Likes() { const [post, setPost] = useState({ likes: 0 }); const like = () => { post.likes++; setPost(post); }; return <button onClick={like}>{post.likes}</button>; }`,
    "post.likes++; setPost(post);",
    "setPost({ ...post, likes: post.likes + 1 });",
  ),
  "hook-result-mutated": pair(
    `function Warning() { const style = useContext(Style); style.color = "red"; return <b style={style} />; }`,
    `function Warning() { const style = useContext(Style); return <b style={{ ...style, color: "red" }} />; }`,
  ),
  "frozen-value-mutated": pair(
    `function Menu({ extra }) { const items = ["Home"]; const list = <List items={items} />; items.push(extra); return list; }`,
    `function Menu({ extra }) { const items = ["Home"]; items.push(extra); return <List items={items} />; }`,
  ),
  "local-mutated-after-render": pair(
    `function Log() { const clicks = []; return <button onClick={(event) => clicks.push(event)} />; }`,
    `function Log() { const clicks = useRef([]); return <button onClick={(event) => clicks.current.push(event)} />; }`,
  ),
  "local-reassigned-after-render": pair(
    `function Counter() { let count = 0; return <button onClick={() => count++}>{count}</button>; }`,
    `function Counter() { const [count, setCount] = useState(0); return <button onClick={() => setCount(count + 1)}>{count}</button>; }`,
  ),
  "outer-value-mutated": pair(
    `function Page({ title }) { document.title = title; return <h1>{title}</h1>; }`,
    `function Page({ title }) { useEffect(() => { document.title = title; }, [title]); return <h1>{title}</h1>; }`,
  ),
  "global-reassigned": pair(
    `let nextId = 0; function Field() { return <input id={nextId++} />; }`,
    `function Field() { return <input id={useId()} />; }`,
  ),
  "constant-reassigned": edit(
    `function Price({ net, tax }) { const total = net; total += tax; return <b>{total}</b>; }`,
    "const",
    "let",
  ),
  "mutated-value-handed-over": pair(
    `function Card({ user }) { user.seen = true; return <Profile user={user} />; }`,
    `function Card({ user }) { return <Profile user={{ ...user, seen: true }} />; }`,
  ),
  "ref-read-in-render": pair(
    `function Counter() { const count = useRef(0); return <button onClick={() => count.current++}>{count.current}</button>; }`,
    `function Counter() { const [count, setCount] = useState(0); return <button onClick={() => setCount(count + 1)}>{count}</button>; }`,
  ),
  "ref-written-in-render": edit(
    `function useLatest(value) { const ref = useRef(value); ref.current = value; return ref; }`,
    "ref.current = value;",
    "useEffect(() => { ref.current = value; });",
  ),
  "ref-passed-in-render": edit(
    `function Search() { const input = useRef(null); focus(input); return <input ref={input} />; }`,
    "focus(input);",
    "useEffect(() => { focus(input); }, []);",
  ),
  "set-state-in-render": pair(
    `function Count({ items }) { const [count, setCount] = useState(0); setCount(items.length); return <b>{count}</b>; }`,
    `function Count({ items }) { return <b>{items.length}</b>; }`,
  ),
  "set-state-in-memo": pair(
    `function useMatches(items, query) { const [count, setCount] = useState(0); const found = useMemo(() => { const found = search(items, query); setCount(found.length); return found; }, [items, query]); return { found, count }; }`,
    `function useMatches(items, query) { const found = useMemo(() => search(items, query), [items, query]); return { found, count: found.length }; }`,
  ),
  "set-state-in-effect": pair(
    `function useOnline() { const [online, setOnline] = useState(true); useEffect(() => { setOnline(navigator.onLine); }, []); return online; }`,
    `function useOnline() { return useSyncExternalStore(subscribe, () => navigator.onLine); }`,
    { validateNoSetStateInEffects: true },
  ),
  "state-derived-in-effect": pair(
    `function Name({ first, last }) { const [name, setName] = useState(""); useEffect(() => { setName(first + " " + last); }, [first, last]); return <b>{name}</b>; }`,
    `function Name({ first, last }) { return <b>{first + " " + last}</b>; }`,
    { validateNoDerivedComputationsInEffects: true },
  ),
  "impure-call": edit(
    `function Opened() { const time = new Date(); return <Time value={time} />; }`,
    "time = new Date()",
    "[time] = useState(() => new Date())",
    { validateNoImpureFunctionsInRender: true },
  ),
  "component-created-in-render": pair(
    `function Form({ name }) { const Field = () => <input name={name} />; return <Field />; }`,
    `const Field = ({ name }) => <input name={name} />; function Form({ name }) { return <Field name={name} />; }`,
    { validateStaticComponents: true },
  ),
  "jsx-in-try": pair(
    `function Page() { try { return <Chart />; } catch { return <Sorry />; } }`,
    `function Page() { return <ErrorBoundary fallback={<Sorry />}><Chart /></ErrorBoundary>; }`,
    { validateNoJSXInTryStatements: true },
  ),
  "incompatible-library": pair(
    `import { useFormContext } from "react-hook-form"; function Preview() { const { watch } = useFormContext(); return <b>{watch("name")}</b>; }`,
    `import { useWatch } from "react-hook-form"; function Preview() { return <b>{useWatch({ name: "name" })}</b>; }`,
  ),
  "library-object-handed-over": edit(
    `import { useForm } from "react-hook-form"; function Editor() { const form = useForm(); return <Preview watch={form.watch} />; }`,
    "watch={form.watch}",
    "control={form.control}",
  ),
  "blocklisted-import": pair(
    `import { store } from "legacy-store"; function Name() { return <b>{store.name}</b>; }`,
    `import { useName } from "./use-name.js"; function Name() { return <b>{useName()}</b>; }`,
    { validateBlocklistedImports: ["legacy-store"] },
  ),
  "lint-suppression": pair(
    `function useRoom(id) {\n// eslint-disable-next-line react-hooks/exhaustive-deps\nuseEffect(() => join(id), []); }`,
    `function useRoom(id) { useEffect(() => join(id), [id]); }`,
  ),
};
