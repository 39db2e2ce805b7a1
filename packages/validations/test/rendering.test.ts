import { describe } from "vitest";
import { checkBodies } from "./check.js";

const STATE = "const [a, setA] = useState(0);";

describe("state updates in render", () => {
  checkBodies([
    ["through an alias", `${STATE} const b = setA; b(1);`, "set-state-in-render: b(1)"],
    [
      "through helpers",
      `${STATE} const f = () => setA(1); const g = () => f(); g();`,
      "set-state-in-render: g()",
    ],
    [
      "under a condition in useMemo",
      `${STATE} return useMemo(() => a || setA(1), [a]);`,
      "set-state-in-memo: setA(1)",
    ],
    [
      "through a reducer",
      "const [, send] = useReducer(f); send(1);",
      "set-state-in-render: send(1)",
    ],
    ["when an input has changed", `${STATE} if (a !== props.a) setA(props.a);`],
    ["under a helper's condition", `${STATE} const f = () => { if (a) setA(0); }; f();`],
    ["in a handler that useMemo returns", `${STATE} return useMemo(() => () => setA(1), []);`],
    [
      "helpers that call each other",
      `${STATE} function f() { g(); } function g() { f(); } f(); return <a onClick={() => setA(1)} />;`,
    ],
  ]);
});

describe("state updates in effects", () => {
  checkBodies(
    [
      [
        "through an effect event",
        `${STATE} const f = useEffectEvent(() => setA(1)); useEffect(() => { f(); });`,
        "set-state-in-effect: f()",
      ],
      [
        "before an await",
        `${STATE} useEffect(() => { const f = async () => { setA(1); await g(); }; f(); });`,
        "set-state-in-effect: f()",
      ],
      [
        "after an await",
        `${STATE} useEffect(() => { const f = async () => { setA(await g()); }; f(); });`,
      ],
      ["an action", "const [, send] = useReducer(f); useEffect(() => send(1));"],
      ["in a subscription", `${STATE} useEffect(() => subscribe(() => setA(1)));`],
      [
        "from a measurement",
        `${STATE} const ref = useRef(); useEffect(() => { setA(ref.current.offsetTop * 2); });`,
      ],
      [
        "under a ref's control",
        `${STATE} const ref = useRef(); useEffect(() => { if (ref.current) return; setA(1); });`,
      ],
    ],
    { validateNoSetStateInEffects: true },
  );
});

describe("derived state", () => {
  checkBodies(
    [
      [
        "a calculation",
        `${STATE} useEffect(() => setA(sum(props.a)), [props.a]);`,
        "state-derived-in-effect: setA(sum(props.a))",
      ],
      ["a reset", `${STATE} useEffect(() => { setA(0); }, [props.a]);`],
      [
        "with another side effect",
        `${STATE} useEffect(() => { track(); setA(props.a); }, [props.a]);`,
      ],
      [
        "from the browser",
        `${STATE} useEffect(() => { setA(localStorage.getItem(props.a)); }, [props.a]);`,
      ],
    ],
    { validateNoDerivedComputationsInEffects: true },
  );
});

describe("impure calls", () => {
  checkBodies(
    [
      [
        "clocks and dice",
        "return [Date.now(), Math.random(), performance.now(), new Date()];",
        "impure-call: Date.now()",
        "impure-call: Math.random()",
        "impure-call: performance.now()",
        "impure-call: new Date()",
      ],
      ["a given date", "return new Date(props.a);"],
      ["as an initial value", "return [useState({ at: Date.now() }), useRef(Math.random())];"],
      ["in an initializer", "return useState(() => Math.random());"],
      [
        "in a curried handler",
        "const f = (a) => () => log(a, Date.now()); return <a onClick={f(1)} />;",
      ],
    ],
    { validateNoImpureFunctionsInRender: true },
  );
});

describe("components created in render", () => {
  checkBodies(
    [
      [
        "on one path",
        "let A = B; if (props.a) A = styled(B); return <A />;",
        "component-created-in-render: A",
      ],
      ["a class", "class A extends B {} return <A />;", "component-created-in-render: A"],
      [
        "chosen from those that exist",
        "const A = props.as ?? ICONS[props.a] ?? getIcon(props.a); return <A />;",
      ],
      ["memoized", "const A = useMemo(() => styled(B), []); return <A />;"],
    ],
    { validateStaticComponents: true },
  );
});

describe("elements in try", () => {
  checkBodies(
    [
      [
        "only the outermost",
        "try { return <a><b /></a>; } catch { return <i />; }",
        "jsx-in-try: <a><b /></a>",
      ],
      [
        "in a catch within a try",
        "try { try { f(); } catch { return <i />; } } catch {}",
        "jsx-in-try: <i />",
      ],
      ["without a catch", "try { return <a />; } finally { f(); }"],
      ["in a handler", "return <a onClick={() => { try { toast(<b />); } catch {} }} />;"],
    ],
    { validateNoJSXInTryStatements: true },
  );
});
