import { compare } from "@rote/testkit";
import { describe, test, expect } from "vitest";

/** Ways to break a rule: a declaration of `box`, whose `items` change in place, and the change. */
const VIOLATIONS = {
  "a ref": [
    "const ref = useRef({ items: [0] }); const box = ref.current;",
    "ref.current.items.push(1)",
  ],
  "a prop": ["const { box } = props;", "box.items.push(1)"],
  "a prop, through a helper": [
    "const { box } = props; const grow = (list) => list.push(1);",
    "grow(box.items)",
  ],
  state: ["const [box] = useState({ items: [0] });", "box.items[box.items.length] = 1"],
  "a context": ["const box = useContext(Box);", "box.items = [...box.items, 1]"],
  "a memoized value": ["const box = useMemo(() => ({ items: [0] }), []);", "box.items.push(1)"],
  "a module's object": ["const box = shared;", "shared.items.push(1)"],
  "a module's variable": ["const box = latest;", "latest = { items: [...latest.items, 1] }"],
};

/** Ways in which the value can reach the screen, as statements that declare `shown`. */
const READS = {
  directly: "const shown = <b>{box.items.length}</b>;",
  "in an unknown call": "const shown = <b>{JSON.stringify(box)}</b>;",
  "in a list":
    "const shown = box.items.map((item, index) => <b key={index}>{item}/{box.items.length}</b>);",
  "through an object": "const holder = { box }; const shown = <b>{count(holder.box)}</b>;",
  "through a closure": "const read = () => box.items.join(); const shown = <b>{read()}</b>;",
  "in a render prop": "const shown = <Call>{() => box.items.join()}</Call>;",
  "in a loop": "const shown = []; for (const item of box.items) shown.push(item);",
  "as a condition": "let shown = <i />; if (count(box) % 2) shown = <b />;",
  "in a child": "const shown = <Plain box={box} />;",
};

describe.each(Object.entries(VIOLATIONS))("%s, changed", (_name, [declaration, change]) => {
  describe.each([
    ["in render", `${change};`, ""],
    ["before a forced update", "", `${change};`],
  ])("%s", (_when, inRender, inHandler) => {
    test.each(Object.entries(READS))("and read %s", async (_how, read) => {
      const source = `
        import { createContext, useContext, useMemo, useReducer, useRef, useState } from "react";
        const Box = createContext({ items: [0] });
        const shared = { items: [0] };
        let latest = { items: [0] };
        const count = (box) => box.items.length;
        function Call({ children }) { "use no memo"; return children(); }
        function Plain({ box }) { "use no memo"; return box.items.join(); }
        function Component(props) {
          const [, update] = useReducer((tick) => tick + 1, 0);
          ${declaration} ${inRender} ${read}
          return <button onClick={() => { ${inHandler} update(); }}>{shown}</button>;
        }
        const props = { box: { items: [0] } };
        export const scenario = { component: Component, renders: [props, { ...props }] };`;
      expect(await compare(source)).toBeNull();
    });
  });
});

test.each([
  ["a component declared in render", "const Wrapper = () => <Counter />;", "<Wrapper />", ""],
  [
    "a date in state",
    "const [day] = useState(() => new Date(0));",
    "day.toISOString()",
    "day.setTime(+day + 1)",
  ],
  [
    "a ref in a child function",
    "const ref = useRef(0);",
    "<Call>{() => ref.current}</Call>",
    "ref.current++",
  ],
  [
    "a ref that steers a callback",
    "const ref = useRef(0);",
    "run(() => { if (ref.current > 0) return 1; return 0; })",
    "ref.current++",
  ],
  ["a prop under two names", "const { box } = props;", "JSON.stringify(props.box)", "box.count++"],
  [
    "an item, through map",
    "const [list, setList] = useState([{ count: 0 }]);",
    "list.map((item) => <b key={0}>{JSON.stringify(item)}</b>)",
    "setList(list.map((item) => { item.count++; return item; }))",
  ],
  [
    "state, through a shallow copy",
    "const [state, setState] = useState({ list: [] });",
    "state.list.join()",
    "const next = { ...state }; next.list.push(1); setState(next)",
  ],
  [
    "state in a reducer",
    "const [state, send] = useReducer((old) => { old.list.push(1); return { ...old }; }, { list: [] });",
    "state.list.join()",
    "send()",
  ],
])("%s", async (_name, declaration, shown, change) => {
  const source = `
    import { useReducer, useRef, useState } from "react";
    const run = (callback) => callback();
    function Call({ children }) { "use no memo"; return children(); }
    function Counter() { const [count, set] = useState(0); return <button onClick={() => set(count + 1)}>{count}</button>; }
    function Component(props) {
      const [, update] = useReducer((tick) => tick + 1, 0);
      ${declaration}
      return <p><button onClick={() => { ${change}; update(); }} />{${shown}}</p>;
    }
    const props = { box: { count: 0 } };
    export const scenario = { component: Component, renders: [props, { ...props }] };`;
  expect(await compare(source)).toBeNull();
});
