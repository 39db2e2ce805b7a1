import { describe, expect, test } from "vitest";
import { checkBodies, diagnose } from "./check.js";

describe("useMemo and useCallback", () => {
  checkBodies(
    [
      [
        "a generator",
        "return useMemo(function* () {}, []);",
        "async-memo-callback: function* () {}",
      ],
      [
        "a bare return",
        "return useMemo(() => { return; }, []);",
        "memo-returns-nothing: () => { return; }",
      ],
      ["a return on one path", "return useMemo(() => { if (props.a) return 1; }, [props.a]);"],
      [
        "a deeper entry",
        "return useMemo(() => f(props.a), [props.a.b]);",
        "missing-memo-dependency: [props.a.b]",
      ],
      ["a shallower entry", "return useMemo(() => f(props.a.b), [props]);"],
      ["optional links", "return useMemo(() => f(props.a?.b), [props.a.b]);"],
      [
        "a fresh object",
        "const a = make(); return useMemo(() => [a], []);",
        "missing-memo-dependency: []",
      ],
      [
        "a choice between refs",
        "const a = useRef(), b = useRef(); const c = props.a ? a : b; return useCallback(() => c.current, []);",
        "missing-memo-dependency: []",
      ],
      [
        "a function that reads props",
        "const a = () => props.a; return useCallback(() => a(), []);",
        "missing-memo-dependency: []",
      ],
      ["a named callback", "const a = () => props.a; return useCallback(a, [props.a]);"],
      [
        "a wrapped callback",
        "return useCallback(debounce(() => props.a), []);",
        "missing-memo-dependency: []",
      ],
      [
        "setters and refs",
        "const [, set] = useState(); const [, send] = useReducer(f); const ref = useRef(); return useCallback(() => set(send(ref.current)), []);",
      ],
      [
        "constants and module values",
        "const a = 2 * 3, b = LIMITS.b; return useMemo(() => [a, b], []);",
      ],
      [
        "a function of stable values",
        "const [, set] = useState(); const a = () => set(0); return useCallback(() => a(), []);",
      ],
      [
        "a stable entry that is not read",
        "const [, set] = useState(); return useMemo(() => [], [set]);",
      ],
      [
        "a callback that calls itself",
        "const a = useCallback(() => a(props.a), [props.a]); return a;",
      ],
      ["a listed function from props", "return useCallback(() => props.onPick(), [props.onPick]);"],
      [
        "a method of a prop",
        "const { a } = props; return useCallback(() => a.pick(), [a.pick]);",
        "missing-memo-dependency: [a.pick]",
      ],
      [
        "a calculated entry",
        "const { a } = props; return useMemo(() => f(a), [JSON.stringify(a)]);",
      ],
      ["a spread list", "return useMemo(() => f(props.a), [...props.deps]);"],
      [
        "a suppressed list",
        "return useMemo(() => f(props.a), []); // eslint-disable-line react-hooks/exhaustive-deps",
        "lint-suppression: // eslint-disable-line react-hooks/exhaustive-deps",
      ],
      ["an effect, by default", "useEffect(() => f(props.a), []);"],
    ],
    {},
    'import { LIMITS } from "./limits.js";',
  );
});

describe.each([
  ["missing-only", "missing-effect-dependency: [props.b]"],
  ["extra-only", "extra-effect-dependency: props.b"],
])("effect lists: %s", (mode, finding) => {
  checkBodies(
    [
      ["an effect", "useLayoutEffect(() => f(props.a), [props.b]);", finding],
      ["a handle", "useImperativeHandle(props.ref, () => f(props.a), [props.b]);", finding],
      ["no list", "useEffect(() => f(props.a));"],
    ],
    { validateExhaustiveEffectDependencies: mode },
  );
});

describe("memoized effect dependencies", () => {
  checkBodies(
    [
      [
        "one that holds an uncached value",
        "const a = []; useA(a.length); a.push(props.a); const b = [a]; useEffect(() => f(b), [b]);",
        "unmemoized-effect-dependency: b",
      ],
      [
        "cached values",
        "const a = [[props.a]]; const b = () => a; useEffect(() => f(a, b), [a, b, props.c]);",
      ],
    ],
    { validateMemoizedEffectDependencies: true },
  );
});

test.each([
  ["useMemo(() => f(a, b), [])", "useMemo(() => f(a, b), [a, b])"],
  ["useMemo(() => f(a, b), [a,])", "useMemo(() => f(a, b), [a, b,])"],
  ["useCallback(() => a.id, [])", "useCallback(() => a.id, [a])"],
  ["useCallback(() => a?.id, [])", "useCallback(() => a?.id, [a?.id])"],
  ["useMemo(() => f(a), [a, b])", "useMemo(() => f(a), [a])"],
  ["useMemo(() => f(b), [a, b])", "useMemo(() => f(b), [b])"],
  ["useMemo(() => f(), [a,])", "useMemo(() => f(), [])"],
  ["a.sort(b)", "a.toSorted(b)"],
])("suggests a fix for %s", (before, after) => {
  const wrap = (code) => `function useA(a, b) { "use memo"; return ${code}; }`;
  const source = wrap(before);
  const [{ start, end, text }] = diagnose(source)[0].suggestions;
  expect(source.slice(0, start) + text + source.slice(end)).toBe(wrap(after));
  expect(diagnose(wrap(after))).toEqual([]);
});
