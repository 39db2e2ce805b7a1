import type { Production } from "./productions.js";

/** Keys that tell rows apart. The newest row and number are the callback's item and index. */
const UNIQUE_KEYS: Production[] = [
  [1, "#last:row.id"],
  [2, "#last:num"],
  [2, "`${#last:row.tags.length}-${#1.id}`"],
  [1, "`${#last:row.extra?.b}-${#last:num}`"],
  [1, '#last:row.n + ":" + #1.id'],
  [1, "`${#var:str}-${#last:num}`"],
  [0.5, "[#last:row.n, #1.id].join()"],
  [2, "#last:row.slug ?? #1.id"],
  [1, "#last:row.slug || #last:num"],
  [1, "#last:row.extra?.a ?? `new-${#1.id}`"],
  [0.5, "#last:row.extra ? #1.id : `at-${#last:num}`"],
  [0.5, "show(#last:row)"],
];

const DUPLICATE_KEYS: Production[] = [
  [2, "#last:row.tags.length"],
  [1, "#last:row.id % 2"],
  [1, '#last:row.slug ?? "none"'],
  [1, '"same"'],
];

/** What is new each time that it is evaluated, so that no two items or instances share it. */
const TOKENS: Production[] = [
  [4, "createRef()"],
  [1, "({})"],
  [1, "[]"],
  [1, "({ n: #num })"],
  [1, "make(#num)"],
  [0.5, "new Map()"],
  [0.5, "Symbol()"],
  [1, "(() => 1)"],
  [2, "(() => #var:num)"],
  [1, "(() => #last:row.tags.length)"],
];

export const LIST_FRAGMENTS: Readonly<Record<string, readonly Production[]>> = {
  key: UNIQUE_KEYS,
  anyKey: [...UNIQUE_KEYS, ...DUPLICATE_KEYS],
  token: TOKENS,
};

/** The holes `#2` and `#3` are the row and its index. */
function overRows(weight: number, body: string): Production {
  return [weight, `<div>{#any:rows.map((#param:row, #param:num) => ${body})}</div>`];
}

/**
 * Lists whose items own something. No item is null: beside a duplicate key, that makes React remount
 * rows each time that it reconciles them, which a cache rightly spares.
 */
export const OWNING_LISTS: readonly Production[] = [
  overRows(1.5, "<Owner key={#in:anyKey} of={#in:token} />"),
  overRows(
    1.5,
    "{ const #param:name = #in:token; return <div key={#in:anyKey}><Owner of={#4} />{#in:el}</div>; }",
  ),
  overRows(
    1,
    "{ const #param:name = createRef(); return <div key={#in:key}><i ref={#4} title={#2.id} /><button onClick={() => log(#4.current?.title)} /></div>; }",
  ),
  overRows(
    0.5,
    "{ const #param:name = { n: #in:num }; return <Owner key={#in:anyKey} of={() => #4.n} />; }",
  ),
  overRows(0.7, "<Listener key={#in:key} hear={() => #in:num + #2.tags.length} />"),
  overRows(
    1,
    "<#var:Child key={#in:anyKey} n={#2.n} obj={#in:obj} list={#2.tags} opt={#2.extra} />",
  ),
  overRows(
    0.7,
    "<div key={#in:key}>{#2.tags.map((_, at) => <Owner key={`${#2.id}-${at}`} of={#in:token} />)}</div>",
  ),
  [
    0.7,
    "<div>{#any:list.map((#param:num, at) => <Owner key={`${#2}-${at}`} of={#in:token} />)}</div>",
  ],
  [0.5, "<div>{#any:list.map((#param:num) => <Owner key={#2} of={#in:token} />)}</div>"],
  [0.5, "<div>{#frozen:objs.map((#param:obj) => <Owner of={#in:token} />)}</div>"],
  [1, "<Owner of={#token} />"],
];
