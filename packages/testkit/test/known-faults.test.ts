// The smallest programs that the compiler gets wrong, or once did. Each test asserts the right result.
import { test } from "vitest";
import { assertFresh, smallApp } from "../src/project/index.js";

const view = (element, click) =>
  `return <div>{turn}${element}<button onClick={() => { ${click}; }} /></div>;`;
const OUTPUT = "const Child = ({ box }) => <output>{box.sort().n}</output>;";

const MENDED = [
  [
    "a child shows a context's Set that its parent adds to",
    `const All = createContext(null);
    const Child = () => <output>{Array.from(useContext(All)).join()}</output>;
    function Owner({ turn }) { const all = useContext(All); ${view("<Child />", "all.add(all.size)")} }
    function App({ turn }) { const [all] = useState(() => new Set()); return <All.Provider value={all}><Owner turn={turn} /></All.Provider>; }`,
  ],
  [
    "a parent changes a context's value that its child shows",
    `const Box = createContext({ n: 0 });
    const Child = () => <output>{useContext(Box).n}</output>;
    function App({ turn }) { const box = useContext(Box); ${view("<Child />", "box.n++")} }`,
  ],
  [
    "a component changes a context's value that its hook reads",
    `const Box = createContext({ n: 0 });
    function useText() { return JSON.stringify(useContext(Box)); }
    function App({ turn }) { const box = useContext(Box), text = useText(); ${view("<output>{text}</output>", "box.n++")} }`,
  ],
  [
    "an item of a `useMemo` result is changed, and a child shows it",
    `const Child = ({ rows }) => <output>{rows.map((row) => row.n)}</output>;
    function App({ turn }) { const rows = useMemo(() => [{ n: 0 }], []); ${view("<Child rows={rows} />", "rows[0].n++")} }`,
  ],
  [
    "a parent changes a third module's Map that an imported child shows",
    `import { all } from "./all"; import { Child } from "./child";
    function App({ turn }) { ${view("<Child />", "all.set(turn, 1)")} }`,
    {
      "all.ts": "export const all = new Map();",
      "child.tsx":
        'import { all } from "./all"; export const Child = () => <output>{all.size}</output>;',
    },
  ],
  [
    "a sibling in another module changes the Set that a child shows",
    `import { Add } from "./add"; import { Child } from "./child";
    function App({ turn }) { return <div>{turn}<Child /><Add /></div>; }`,
    {
      "all.ts": "export const all = new Set();",
      "add.tsx":
        'import { all } from "./all"; export const Add = () => <button onClick={() => { all.add(all.size); }} />;',
      "child.tsx":
        'import { all } from "./all"; export const Child = () => <output>{all.size}</output>;',
    },
  ],
  [
    "a list's item is filled after its element has been made",
    `const Tags = ({ tags }) => <output>{tags.map((tag) => <i key={tag}>{tag}</i>)}</output>;
    function App({ turn }) {
      const groups = [{ id: 1, tags: [] }], all = groups.map((group) => <Tags key={group.id} tags={group.tags} />);
      groups[0].tags.push(turn);
      return all;
    }`,
  ],
  [
    "a copy of a nested list tells of a change that its items hide",
    `function counter() { let n = 0; return { id: 1, bump() { n++; }, toString: () => "n" + n }; }
    const Child = ({ item }) => <output>{String(item)}</output>;
    function App({ turn }) {
      const [groups, setGroups] = useState(() => [{ items: [counter()] }]);
      ${view(
        "{groups.map((group, at) => <p key={at}>{group.items.map((item) => <Child key={item.id} item={item} />)}</p>)}",
        "groups[0].items[0].bump(); setGroups(groups.map(({ items }) => ({ items: [...items] })))",
      )}
    }`,
  ],
  [
    "a render prop gives a child the state that a handler changes",
    `const Child = ({ box }) => <output>{JSON.stringify(box)}</output>, List = ({ row }) => [1, 2].map(row);
    const bump = (box) => { box.n++; };
    function App({ turn }) {
      const [box] = useState({ n: 0 }), row = (id) => <Child key={id} box={box} />;
      ${view("<List row={row} />", "bump(box)")}
    }`,
  ],
  ...Object.entries({
    "a child": [
      "const Child = ({ parts, turn }) => <output>{parts.shift()}{turn}</output>;",
      "<Child parts={text.split('')} turn={turn} />",
    ],
    "a hook": [
      "function useLast(parts) { useId(); return parts.pop(); }",
      "<output>{useLast([...text])}{turn}</output>",
    ],
  }).map(([user, [declaration, element]]) => [
    `${user} uses up an array that each render makes`,
    `${declaration} function App({ turn }) { const [text] = useState("abcdef"); ${view(element, "")} }`,
  ]),
  ...[
    "select(true, items)",
    "ids.map((id) => byId[id])",
    "Object.values(byId)",
    "[...items].reverse().slice(0, 2)",
    "(items ?? []).filter(Boolean)",
  ].map((copy) => [
    `the sources of ${copy} are copied to tell of a change that the items hide`,
    `function counter() { let n = 0; return { id: 0, bump() { n++; }, toString: () => "n" + n }; }
    const select = (all, items) => items.filter(() => all);
    const List = ({ rows }) => <output>{rows.map((row) => <i key={row.id}>{String(row)}</i>)}</output>;
    function App({ turn }) {
      const [ids] = useState([0]), [items, setItems] = useState(() => [counter()]), [byId, setById] = useState({ ...items });
      ${view(`<List rows={${copy}} />`, "items[0].bump(); setItems([...items]); setById({ ...byId })")}
    }`,
  ]),
  ...Object.entries({
    "a row that a helper has put into a copy":
      "const all = grid.map((row) => [...row]), put = (to, row) => { to[0] = row; }; put(all, grid[0]); all[0][0]++",
    "a table that map has filled": "new Map(grid.map((row, at) => [at, row])).get(0)[0]++",
    "a copy by Object.assign": "Object.assign({}, { cells: grid[0] }).cells[0]++",
    "copies that map makes": "grid.map((row) => ({ row }))[0].row[0]++",
    "an array that is assigned to":
      "const all = grid.map(() => [0]); Object.assign(all, grid); all[0][0]++",
    "another index than the one just copied":
      "const all = [...grid]; let at = 1; all[at--] = [0]; all[at][0]++",
  }).map(([way, click]) => [
    `state is changed through ${way}`,
    `const Child = ({ cells }) => <output>{cells.join()}</output>;
    function App({ turn }) { const [grid] = useState([[0], [0]]); ${view("<Child cells={grid[0]} />", click)} }`,
  ]),
];

const STALE = [
  [
    "a child calls a closure that is named like a built-in method",
    `${OUTPUT}
    function make() { let n = 0; return { sort: () => ({ n }), bump: () => { n++; } }; }
    function App({ turn }) { const [box] = useState(() => make()); ${view("<Child box={box} />", "box.bump()")} }`,
  ],
  [
    "a component is given to another as a prop",
    `let n = 0;
    const Child = () => <output>{n}</output>, Slot = ({ View }) => <View />;
    function App({ turn }) { ${view("<Slot View={Child} />", "n++")} }`,
  ],
];

test.each(MENDED)("the screen is up to date where %s", async (_name, app, others = {}) => {
  await assertFresh(smallApp(app, others));
});

test.fails.each(STALE)("the screen is up to date where %s", async (_name, app, others = {}) => {
  await assertFresh(smallApp(app, others));
});
