import { describe } from "vitest";
import { checkBodies } from "./check.js";

const LINT = {
  validateDependencyLists: true,
  validateExhaustiveEffectDependencies: "missing-only",
};
const SET = "const [, set] = useState();";
const REF = "const ref = useRef(null);";

describe("the form of a list", () => {
  checkBodies(
    [
      ["a variable", "useEffect(() => {}, props.list);", "list-not-literal: props.list"],
      ["null", "useEffect(() => {}, null);", "list-not-literal: null"],
      ["undefined, for an effect", "useEffect(() => {}, undefined);"],
      [
        "undefined, for a memo",
        "return useMemo(f, undefined);",
        "memo-without-list: useMemo(f, undefined)",
      ],
      ["casts", "useEffect(() => f(props.a), [props.a!] as const);"],
      ["a spread", "useEffect(() => {}, [...props.a]);", "spread-in-list: ...props.a"],
      ["a call", "useEffect(() => {}, [props.a.join()]);", "calculated-dependency: props.a.join()"],
      ["a literal", 'useEffect(() => {}, ["a"]);', 'needless-dependency: "a"'],
      ["a repeat", "useEffect(() => {}, [props.a, props?.a]);", "needless-dependency: props?.a"],
      [
        "a part of a ref's content",
        "useEffect(() => {}, [props.a.current.b]);",
        "ref-in-list: props.a.current.b",
      ],
      [
        "state with a `current`",
        "const [a] = useState({}); useEffect(() => f(a.current), [a.current]);",
      ],
      ["a global", "useEffect(() => {}, [window.a]);", "outer-dependency: window.a"],
      [
        "a ref's content",
        `${REF} useEffect(() => {}, [ref.current]);`,
        "ref-in-list: ref.current",
        "ref-read-in-render: ref.current",
      ],
    ],
    LINT,
  );
});

describe("what a list has to hold", () => {
  checkBodies(
    [
      ["an effect may list more", "useEffect(() => f(props.a), [props, props.a, props.b]);"],
      [
        "a memo may not list a part beside the whole",
        "const { a } = props; return useMemo(() => f(a.b), [a, a.b]);",
        "needless-dependency: a.b",
      ],
      [
        "nor a setter that it does not read",
        `${SET} return useMemo(() => [], [set]);`,
        "needless-dependency: set",
      ],
      [
        "an unread prop is one finding",
        "return useMemo(() => [], [props.a]);",
        "extra-memo-dependency: props.a",
      ],
      [
        "what React keeps, a literal, and a function of those",
        `${SET} ${REF} const a = 1, b = () => set(ref); useEffect(() => f(a, b, set, ref), []);`,
      ],
      [
        "a callback that never changes",
        "const a = useCallback(() => {}, []); useEffect(() => a(), []);",
        "unlisted-constant: []",
      ],
      [
        "the same, beside a prop",
        "const a = useCallback(() => {}, []); useEffect(() => a(props.a), []);",
        "missing-effect-dependency: []",
      ],
      [
        "a flag and an optimistic setter",
        "const on = true, [, add] = useOptimistic(); useEffect(() => add(on), []);",
      ],
      [
        "an insertion effect",
        "useInsertionEffect(() => f(props.a), []);",
        "missing-effect-dependency: []",
      ],
      ["a callback that calls itself", "const a = useCallback(() => a(), []); return a;"],
      [
        "a method of the props",
        "useEffect(() => props.a(), [props.a]);",
        "unlisted-receiver: [props.a]",
      ],
      ["a named callback that is listed", "const { a } = props; useEffect(a, [a]);"],
      [
        "a variable of the component around",
        "const { a } = props; const Row = () => useMemo(() => [a], []); return Row;",
      ],
    ],
    LINT,
  );
});

describe("callbacks", () => {
  checkBodies(
    [
      [
        "an async one with a name",
        "const a = async () => {}; useEffect(a);",
        "async-effect: async () => {}",
      ],
      [
        "a property",
        "useEffect(props.a, [props.b]);",
        "missing-effect-dependency: [props.b]",
        "unknown-callback: useEffect",
      ],
      ["spread arguments", "useEffect(...props.a);", "unknown-callback: useEffect"],
      ["a listed property", "useEffect(props.a, [props.a]);"],
      [
        "a ref in a cleanup that is one of two results",
        `${REF} useEffect(() => (on ? () => ref.current.stop() : undefined), []); return <a ref={ref} />;`,
        "ref-read-in-cleanup: ref.current",
      ],
      [
        "a callback and a list that are both made elsewhere",
        "useEffect(wrap(props.a), props.list);",
        "unknown-callback: useEffect",
        "list-not-literal: props.list",
      ],
      [
        "a ref in a named cleanup",
        `${REF} useEffect(() => { const stop = () => ref.current.stop(); return stop; }, []); return <a ref={ref} />;`,
        "ref-read-in-cleanup: ref.current",
      ],
      [
        "a ref that the code fills",
        `${REF} useEffect(() => { ref.current = start(); return () => ref.current.stop(); }, []);`,
      ],
      [
        "a ref that keeps its first value",
        "const ref = useRef(new Map()); useEffect(() => () => ref.current.clear(), [ref]);",
      ],
      [
        "a setter with no list",
        `${SET} useEffect(() => { set({}); });`,
        "effect-may-loop: useEffect",
      ],
      ["a setter in a listener", `${SET} useEffect(() => listen(() => set({})));`],
    ],
    LINT,
  );
});

describe("other hooks", () => {
  checkBodies(
    [
      ["a listed one", "useLazyEffect(() => f(props.a), []);", "missing-effect-dependency: []"],
      ["its extra entries", "useLazyEffect(() => {}, [props.a]);"],
      [
        "those of one that is no effect",
        "return useLazy(() => [], [props.a]);",
        "needless-dependency: props.a",
      ],
      ["one that is not listed", "useOther(() => f(props.a), []);"],
      [
        "one under a name of React's",
        "return useMemo(() => [props.a], []);",
        "missing-memo-dependency: []",
      ],
    ],
    { ...LINT, additionalHooks: "^useLazy" },
    'import { useMemo } from "use-memo-one";',
  );
});

describe("values that are new in each render", () => {
  checkBodies(
    [
      [
        "those that Rote caches",
        "const a = { b: props.b }, c = () => a, d = () => {}, e = props.e ?? []; useEffect(() => f(a, c, d, e), [a, c, d, e]);",
      ],
      [
        "one that it cannot",
        "const a = []; useA(a.length); a.push(props.a); const b = [a]; useEffect(() => f(b), [b]);",
        "unstable-dependency: b",
      ],
    ],
    LINT,
  );
});
