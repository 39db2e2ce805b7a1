import { describe, expect, test } from "vitest";
import {
  assertCached,
  assertFresh,
  runProject,
  smallApp,
  withLibrary,
} from "../src/project/index.js";

const COUNTER = "let n = 0; export const bump = () => { n++; };";
const parent = (element, click = "bump()") =>
  `return <div>{turn}${element}<button onClick={() => { ${click}; }} /></div>;`;
const PLAIN = parent("<Child />");
const BOX = "const [box] = useState({ n: 0 });";
const STORE =
  "export function createStore() { let n = 0; return { sum: () => n, add: () => { n++; } }; }";
const KEPT_STORE = "const [store] = useState(createStore);";

const RENDERED = [
  [
    "shows a variable that changes",
    `${COUNTER} export const Child = () => <output>{n}</output>;`,
    PLAIN,
  ],
  [
    "has a child that does",
    `${COUNTER} const Leaf = () => <output>{n}</output>; export const Child = () => <p><Leaf /></p>;`,
    PLAIN,
  ],
  [
    "shows it through a hook",
    `${COUNTER} function useN() { useId(); return n; } export const Child = () => <output>{useN()}</output>;`,
    PLAIN,
  ],
  [
    "branches on it",
    `${COUNTER} export function Child() { if (n > 0) return <output>b</output>; return <output>a</output>; }`,
    PLAIN,
  ],
  [
    "is a class",
    `${COUNTER} export class Child extends Component { render() { return <output>{n}</output>; } }`,
    PLAIN,
  ],
  [
    "forwards a ref",
    `${COUNTER} export const Child = forwardRef((props, ref) => <p ref={ref}><output>{n}</output></p>);`,
    PLAIN,
  ],
  [
    "is a member of an object",
    `${COUNTER} export const Parts = { Child: () => <output>{n}</output> };`,
    parent("<Parts.Child />"),
  ],
  [
    "is one of two",
    `${COUNTER} export const A = () => <output>{n}</output>; export const B = () => null;`,
    `const Chosen = turn < 9 ? A : B; ${parent("<Chosen />")}`,
  ],
  [
    "is the child of a pure one",
    `${COUNTER} export const Child = () => <output>{n}</output>; export const Card = ({ children }) => <p>{children}</p>;`,
    parent("<Card><Child /></Card>"),
  ],
  [
    "is a list's item",
    `${COUNTER} export const Child = () => <output>{n}</output>;`,
    parent("{[1, 2].map((key) => <Child key={key} />)}"),
  ],
  [
    "calls a render prop that reads it",
    `${COUNTER} export const get = () => n; export const Child = ({ render }) => <output>{render()}</output>;`,
    parent("<Child render={() => get()} />"),
  ],
  [
    "calls a prop's method",
    `${STORE} export const Child = ({ store }) => <output>{store.sum()}</output>;`,
    KEPT_STORE + parent("<Child store={store} />", "store.add()"),
  ],
  [
    "spreads its props on one that does",
    `${STORE} const Leaf = ({ store }) => <output>{store.sum()}</output>; export const Child = (props) => <Leaf {...props} />;`,
    KEPT_STORE + parent("<Child store={store} />", "store.add()"),
  ],
  [
    "reads a prop that its parent changes",
    "export const Child = ({ box }) => <output>{box.n}</output>;",
    BOX + parent("<Child box={box} />", "box.n++"),
  ],
  [
    "changes a prop itself",
    "export const Child = ({ box }) => <p><output>{box.n}</output><button onClick={() => { box.n++; }} /></p>;",
    BOX + parent("<Child box={box} />", ""),
  ],
  [
    "reads its parent's ref",
    "export const Child = ({ box }) => <output>{box.current}</output>;",
    `const box = useRef(0); ${parent("<Child box={box} />", "box.current++")}`,
  ],
];

const SKIPPED = [
  ["is pure", 'export const Child = () => <b>{tally("renders", 1)}</b>;'],
  ["has state", 'export function Child() { tally("renders"); return <b>{useState(1)[0]}</b>; }'],
  [
    "reads a constant",
    'const TEXT = { a: "b" }; export function Child() { tally("renders"); return <b>{TEXT.a}</b>; }',
  ],
  [
    "reads a variable only in a handler",
    `${COUNTER} export function Child() { tally("renders"); return <button onClick={() => { bump(); log(n); }} />; }`,
  ],
  [
    "reads a variable only for its first state",
    `${COUNTER} export function Child() { tally("renders"); return <b>{useState(n)[0]}</b>; }`,
  ],
  [
    "fills its own ref on first use",
    'export function Child() { tally("renders"); const box = useRef(null); box.current ??= "a"; return <b>{box.current}</b>; }',
  ],
  [
    "renders itself",
    'export function Child({ depth = 2 }) { tally("renders"); return depth ? <Child depth={depth - 1} /> : null; }',
  ],
];

const OPTED_OUT = 'function Leaf() { "use no memo"; tally("renders"); return <b />; }';

describe.each(["inline", "imported"])("an %s child", (place) => {
  test.each(RENDERED)("renders again if it %s", async (_name, library, body) => {
    await assertFresh(withLibrary(library, body)[place]);
  });

  test.each(SKIPPED)("is skipped if it %s", async (_name, library) => {
    await assertCached(withLibrary(library, "return <div>{turn}<Child /></div>;")[place]);
  });

  test("is skipped beside one that renders again", async () => {
    const library = `${COUNTER} export const Child = () => <output>{n}</output>;
      export const Still = () => <b>{tally("renders", 1)}</b>;`;
    await assertCached(withLibrary(library, parent("<Child /><Still />"))[place]);
  });

  test.each([
    ["it has", `export ${OPTED_OUT}`, "<Leaf />"],
    ["its own child has", `${OPTED_OUT} export const Child = () => <p><Leaf /></p>;`, "<Child />"],
  ])('renders with its parent if %s "use no memo"', async (_name, library, element) => {
    const body = `return <div>{turn}${element}<Show tally="sibling" /></div>;`;
    const { cautious } = await assertCached(withLibrary(library, body)[place], { renders: 2 });
    expect(cautious.counts.renders).toBe(2);
  });
});

test('a child renders with its parent if its module has "use no memo"', async () => {
  const { cautious, trusting } = await runProject({
    ...smallApp(
      'import { Child } from "./child"; const App = ({ turn }) => <p>{turn}<Child /></p>;',
    ),
    "child.tsx": `"use no memo"; import { tally } from "probes";
      export const Child = () => <b>{tally("renders", 1)}</b>;`,
  });
  expect([cautious.counts, trusting.counts]).toEqual([{ renders: 2 }, { renders: 2 }]);
});

describe("a child under `memo` that shows something new gets each prop that the source makes anew", () => {
  const LIBRARY = `${COUNTER} ${STORE}
    const box = { n: 0 }; export const fill = () => { box.n++; };
    export const Count = memo(({ onPick }) => <output onClick={onPick}>{n}</output>);
    export const Box = memo(() => <output>{box.n}</output>);
    export const Sum = memo(({ store }) => <output>{store.sum()}</output>);
    export const Middle = ({ style }) => <p><Count style={style} /></p>;`;

  test.each([
    ["an object", parent("<Count style={{ top: 1 }} />")],
    ["a handler", `const [m, set] = useState(0); ${parent("<Count onPick={() => set(m + 1)} />")}`],
    ["children", parent("<Box><b /></Box>", "fill()")],
    ["a spread", `const rest = { rows: [1] }; ${parent("<Box {...rest} />", "fill()")}`],
    [
      "beside a store",
      `${KEPT_STORE} ${parent("<Sum store={store} rows={[1]} />", "store.add()")}`,
    ],
    ["in a list", parent("{[1, 2].map((id) => <Count key={id} onPick={() => id} />)}")],
    ["through another component", parent("<Middle style={{ top: 1 }} />")],
  ])("%s", async (_name, body) => {
    for (const files of Object.values(withLibrary(LIBRARY, body))) await assertFresh(files);
  });
});
