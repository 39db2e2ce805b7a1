import type { Production } from "./productions.js";

const VIEW_PARAMS = "({ n: #param:num, obj: #param:obj })";
const VIEW_PROPS = "{ n: #num, obj: #frozen:obj }";

/** Components with no hook, which may therefore be called as plain functions. */
export const VIEWS: readonly Production[] = [
  [4, `function #def:View${VIEW_PARAMS} #body:el`],
  [2, `const #def:View = ${VIEW_PARAMS} => #body:el;`],
  [1, `export function #def:View${VIEW_PARAMS} #body:el`],
  [1, `const #def:View = toolbox.memo(${VIEW_PARAMS} => #body:el);`],
  // Twins have equal inputs, so one that takes the other's slots shows the other's element.
  [
    5,
    "function #def:View({ n }) { return <b>{n}</b>; }\nfunction #def:View({ n }) { return <u>{n}</u>; }",
  ],
];

/** Function expressions whose callbacks need nothing but the function's own name. */
export const TREES: readonly Production[] = [
  "function Branch({ path }) { return <div>{path.length}{path.map((_, at, all) => <Branch key={at} path={all.slice(0, at)} />)}</div>; }",
  "function Branch({ path }) { return <div>{path.map((step) => step + Branch.name).join()}</div>; }",
  "function Branch({ path }) { return <button onClick={() => log(Branch.name)}>{path}</button>; }",
  "function Branch({ path }) { const rest = path.slice(1); return <div>{path[0]}{rest.length > 0 && <Branch path={rest} />}</div>; }",
].flatMap((tree): Production[] => [
  [1, `const #def:Tree = ${tree};`],
  [1, `const #def:Tree = memo(${tree});`],
  [0.5, `const #def:Tree = same(${tree});`],
]);

/** How each kind of component is used. */
export const USES: Readonly<Record<"View" | "Tree" | "Board", readonly Production[]>> = {
  View: [
    [2, "<#var:View n={#num} obj={#frozen:obj} />"],
    [2, `(#bool ? #var:View(${VIEW_PROPS}) : <#2 n={#num} obj={#frozen:obj} />)`],
    [1, `(#bool ? #var:View : #var:View)(${VIEW_PROPS})`],
    [3, "either(#var:num % 2, #last:View, #var:View)({ n: #var:num, obj: make(1) })"],
    [2, "<Caller view={#var:num % 2 ? #last:View : #var:View} on n={#num} />"],
    [1, `(#bool ? same(#var:View)(${VIEW_PROPS}) : <i />)`],
    [1, `[#var:View, #var:View][#bool ? 0 : 1](${VIEW_PROPS})`],
    [0.5, `(#bool ? #var:View.call(null, ${VIEW_PROPS}) : <i />)`],
    [0.5, "<div>{#any:list.map((n) => ({ n, obj: make(n) })).map(#var:View)}</div>"],
    [1, "<Caller view={#var:View} on={#bool} n={#num} />"],
    [0.5, "<button onClick={() => log(typeof #var:View({ n: 1, obj: make(1) }))} />"],
    [0.5, "<button onClick={() => log(typeof same(#var:View)({ n: 1, obj: make(1) }))} />"],
  ],
  Tree: [[1, "<#var:Tree path={#any:list.slice(0, 3)} />"]],
  Board: [[1, "<#var:Board n={#num} />"]],
};
