import { describe } from "vitest";
import { checkBodies } from "./check.js";

describe("Rules of Hooks", () => {
  checkBodies(
    [
      [
        "in a branch",
        "if (props.a) useA(); else useB();",
        "conditional-hook: useA()",
        "conditional-hook: useB()",
      ],
      ["after an early return", "if (props.a) return null; useA();", "conditional-hook: useA()"],
      ["after &&", "return props.a && useA();", "conditional-hook: useA()"],
      ["as a default", "const { a = useA() } = props; return a;", "conditional-hook: useA()"],
      ["in an optional call", "return Api.useA?.();", "conditional-hook: Api.useA?.()"],
      ["in try", "try { useA(); } catch {}", "conditional-hook: useA()"],
      ["in do…while", "do { useA(); } while (props.a);", "hook-in-loop: useA()"],
      ["in map", "return props.ids.map((id) => useA(id));", "hook-in-callback: useA(id)"],
      ["in an effect", "useEffect(() => { useA(); });", "hook-in-callback: useA()"],
      ["from props", "return props.useA();", "dynamic-hook: props.useA()"],
      ["from a hook", "const { useA } = useApi(); return useA();", "dynamic-hook: useA()"],
      ["as an argument", "return wrap(React.useState);", "hook-as-value: React.useState"],
      ["bound", "return useA.bind(null);", "hook-as-value: useA"],
      ["after a throw", "if (!props.a) throw new Error(); useA();"],
      ["after a branch and a loop", "if (props.a) log(); for (const b of props.b) log(b); useA();"],
      ["as a loop's source", "for (const a of useA()) log(a);"],
      ["`use` in a branch", "if (props.a) return use(props.a);"],
      ["a store's own methods", "return <a onClick={() => useStore.getState().go()} />;"],
      ["data named like a hook", "return <a b={settings.useMetric} c={props.useCache} />;"],
      ["a hook taken from React", "const { useId } = React; return useId();"],
      ["a nested component", "const Row = () => useA(); return <List row={Row} />;"],
      ["a nested memoized component", "const Row = useCallback(() => useA(), []); return Row;"],
      ["a nested hook", "return { useA: () => useB() };"],
      [
        "a nested hook's own rules",
        "return function useA(a) { if (a) useB(); };",
        "conditional-hook: useB()",
      ],
    ],
    {},
    'import React, { use } from "react";',
  );
});

describe("conventions", () => {
  const EVENT = "const tell = useEffectEvent(() => props.a);";
  checkBodies(
    [
      ["`use` in try", "try { use(props.a); } catch {}", "use-in-try: use(props.a)"],
      ["`use` in catch", "try { f(); } catch { use(props.a); }", "use-in-try: use(props.a)"],
      [
        "`use` in map in try",
        "try { props.all.map((a) => use(a)); } catch {}",
        "use-in-try: use(a)",
      ],
      ["`use` in map", "return props.all.map((a) => use(a));"],
      ["`use` in a handler", "return <a onClick={() => use(A)} />;", "hook-in-callback: use(A)"],
      ["an effect event in an effect", `${EVENT} useEffect(() => listen(() => tell()), []);`],
      ["one in another", `${EVENT} useEffectEvent(() => tell());`],
      ["one in an additional hook", `${EVENT} useTimer(() => tell(), []);`],
      ["one in render", `${EVENT} tell();`, "effect-event-outside-effect: tell"],
      ["one that is returned", `${EVENT} return tell;`, "effect-event-outside-effect: tell"],
      [
        "one in no variable",
        "return <a onClick={useEffectEvent(f)} />;",
        "effect-event-outside-effect: useEffectEvent(f)",
      ],
    ],
    { validateHookConventions: true, additionalHooks: "useTimer" },
  );
});

describe("capitalized calls", () => {
  checkBodies(
    [
      ["through a variable", "const make = Row; return make();", "capitalized-call: make()"],
      ["as a method", "return Table.Row();", "capitalized-call: Table.Row()"],
      ["the language's own", "return [String(props.a), Intl.NumberFormat(), TypeError()];"],
      ["allowed names and constants", "return [Color(props.a), URL_OF(props.a)];"],
      ["in a handler", "return <a onClick={() => Toast()} />;"],
    ],
    { validateNoCapitalizedCalls: ["Color"] },
  );
});
