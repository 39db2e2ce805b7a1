import { edit, pair, type Example } from "./example.js";

const EVERYWHERE = { validateUncompiledFunctions: true };
const CONVENTIONS = { validateHookConventions: true };
const LISTS = { validateDependencyLists: true };

/** For the checks that a lint turns on, by code. */
export const LINT_EXAMPLES: Record<string, Example> = {
  "hook-in-plain-function": edit(
    `function currentTheme() { return useContext(Theme); }`,
    "currentTheme",
    "useTheme",
    EVERYWHERE,
  ),
  "hook-in-class": pair(
    `class Name extends Component { render() { return <b>{useName()}</b>; } }`,
    `function Name() { return <b>{useName()}</b>; }`,
    EVERYWHERE,
  ),
  "hook-at-top-level": pair(
    `const name = useName(); function Name() { return <b>{name}</b>; }`,
    `function Name() { const name = useName(); return <b>{name}</b>; }`,
    EVERYWHERE,
  ),
  "hook-in-async-function": pair(
    `async function Page() { const theme = useTheme(); return <Posts theme={theme} posts={await load()} />; }`,
    `async function Page() { return <ThemedPosts posts={await load()} />; }`,
    EVERYWHERE,
  ),
  "hidden-hook": edit(
    `const getTheme = () => useContext(Theme); function Name() { return <b className={getTheme()} />; }`,
    "getTheme",
    "useTheme",
    CONVENTIONS,
  ),
  "use-in-try": pair(
    `function Name({ user }) { let name; try { name = use(user).name; } catch { name = "?"; } return <b>{name}</b>; }`,
    `function Name({ user }) { return <b>{use(user).name}</b>; }`,
    CONVENTIONS,
  ),
  "effect-event-outside-effect": edit(
    `function Save({ draft }) { const onSave = useEffectEvent(() => save(draft)); return <button onClick={onSave} />; }`,
    "useEffectEvent(() => save(draft))",
    "() => save(draft)",
    CONVENTIONS,
  ),
  "list-not-literal": pair(
    `function useRoom(id) { const list = [id]; useEffect(() => join(id), list); }`,
    `function useRoom(id) { useEffect(() => join(id), [id]); }`,
    LISTS,
  ),
  "spread-in-list": edit(
    `function useRooms(ids) { useEffect(() => join(ids), [...ids]); }`,
    "...",
    "",
    LISTS,
  ),
  "calculated-dependency": pair(
    `function useRoom(ids) { useEffect(() => join(ids[0]), [ids[0]]); }`,
    `function useRoom(ids) { const id = ids[0]; useEffect(() => join(id), [id]); }`,
    LISTS,
  ),
  "needless-dependency": edit(
    `function useRoom(id) { useEffect(() => join(id), [id, id]); }`,
    "id, id",
    "id",
    LISTS,
  ),
  "outer-dependency": edit(
    `function useRoom(id) { useEffect(() => join(id, location.host), [id, location.host]); }`,
    ", location.host]",
    "]",
    LISTS,
  ),
  "ref-in-list": pair(
    `function Map({ area }) { useEffect(() => draw(area.current), [area.current]); return <Legend />; }`,
    `function Map({ area }) { useEffect(() => draw(area.current), [area]); return <Legend />; }`,
    LISTS,
  ),
  "unlisted-constant": edit(
    `function usePolling() { const delay = 60 * 1000; useEffect(() => poll(delay), []); }`,
    "[]",
    "[delay]",
    LISTS,
  ),
  "unlisted-receiver": pair(
    `function Room(props) { useEffect(() => props.join(), [props.join]); return <Chat />; }`,
    `function Room({ join }) { useEffect(() => join(), [join]); return <Chat />; }`,
    LISTS,
  ),
  "unstable-dependency": pair(
    `function useRoom(id) { "use no memo"; const room = { id }; useEffect(() => join(room), [room]); }`,
    `function useRoom(id) { "use no memo"; useEffect(() => join({ id }), [id]); }`,
    { ...EVERYWHERE, ...LISTS },
  ),
  "missing-callback": edit(
    `function useRoom(id) { useEffect(); }`,
    "useEffect()",
    "useEffect(() => join(id), [id])",
    LISTS,
  ),
  "unknown-callback": pair(
    `function useSave(save) { return useCallback(debounce(save), [save]); }`,
    `function useSave(save) { return useMemo(() => debounce(save), [save]); }`,
    LISTS,
  ),
  "async-effect": pair(
    `function useUser(id, show) { useEffect(async () => { show(await load(id)); }, [id, show]); }`,
    `function useUser(id, show) { useEffect(() => { let isLate = false; load(id).then((user) => isLate || show(user)); return () => { isLate = true; }; }, [id, show]); }`,
    LISTS,
  ),
  "ref-read-in-cleanup": pair(
    `function Video() { const ref = useRef(null); useEffect(() => { return () => ref.current.pause(); }, []); return <video ref={ref} />; }`,
    `function Video() { const ref = useRef(null); useEffect(() => { const video = ref.current; return () => video.pause(); }, []); return <video ref={ref} />; }`,
    LISTS,
  ),
  "assignment-lost": pair(
    `function useTicks() { let timer; useEffect(() => { timer = setInterval(tick); return () => clearInterval(timer); }, []); }`,
    `function useTicks() { useEffect(() => { const timer = setInterval(tick); return () => clearInterval(timer); }, []); }`,
    LISTS,
  ),
  "effect-may-loop": edit(
    `function useSize(node) { const [size, setSize] = useState(); useEffect(() => { setSize(measure(node)); }); return size; }`,
    "; });",
    "; }, [node]);",
    LISTS,
  ),
  "effect-without-list": edit(
    `function useRoom(id) { useEffect(() => join(id)); }`,
    "join(id))",
    "join(id), [id])",
    { ...LISTS, validateExplicitEffectDependencies: true },
  ),
};
