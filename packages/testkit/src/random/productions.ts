import type { Tag } from "./context.js";

/**
 * A weight, a template and what its place must allow. A template's holes:
 *
 * | hole             | is filled with                                                      |
 * | ---------------- | ------------------------------------------------------------------- |
 * | `#obj`           | an expression of that type, from the region that is asked for       |
 * | `#any:obj`       | one that is only read, so from any region                           |
 * | `#frozen:obj`    | one that React may receive                                          |
 * | `#own:obj`       | one that may be mutated; `#self:obj` is also the region asked for   |
 * | `#same:obj`      | one from the region of the last `own`, `let` or `var` hole          |
 * | `#var:obj`       | a variable; `#let:obj` can be assigned; `#last:obj` is the newest   |
 * | `#fits:obj`      | a variable from the region asked for; `#fitting:obj` can be assigned |
 * | `#def:obj`       | a new constant, visible afterwards; `#mut:obj` a new `let`          |
 * | `#state:obj`     | a new frozen constant                                               |
 * | `#new:obj`       | a new constant, visible in the template's blocks                    |
 * | `#param:row`     | a frozen variable of a function that the template itself writes     |
 * | `#in:el`         | a frozen expression within that function; `#body:el` is its body    |
 * | `#cb:num<a,b>`   | a callback that is called at once; `#pure:num` changes nothing      |
 * | `#later:num`     | a function that React receives; `#handler` is an event handler      |
 * | `#steady:num`    | one that reads only primitives and the scenario's own props         |
 * | `#counted:num`   | a steady one whose runs are counted                                 |
 * | `#deps`          | the variables that the last such function or handler uses           |
 * | `#block`         | a block; `#block:loop` gives it a tag                               |
 * | `#1`             | the first hole's text again                                         |
 */
export type Production = readonly [weight: number, template: string, ...needs: Tag[]];

/** The simplest expression of each type. */
export const LITERALS: Readonly<Record<string, string>> = {
  num: "1",
  str: '"s"',
  bool: "true",
  obj: "({ a: 1, b: 2 })",
  opt: "null",
  list: "[1]",
  objs: "[{ a: 1, b: 2 }]",
  nest: "({ obj: { a: 1, b: 2 }, list: [1] })",
  map: 'new Map([["k", { a: 1, b: 2 }]])',
  row: "({ id: 0, n: 1, tags: [1], extra: null })",
  rows: "[]",
  fn: "(() => 1)",
  getter: "(() => ({ a: 1, b: 2 }))",
  el: "<i />",
  item: "<i />",
  box: "new Crate({ a: 1, b: 2 })",
  outcome: "new Outcome(1)",
  scores: 'new Map([["x", 1]])',
  pairs: '[["x", 1]]',
  pair: '["x", 1]',
  key: "undefined",
  anyKey: "undefined",
  token: "({})",
  edit: "todo.done = !todo.done;",
  copy: "[...todos]",
  todoView: "<b>{String(todo.done)}</b>",
  todoList: "<i />",
  todoState: "const todos = firstTodos(), change = () => {};",
  firstTodos: "plainTodos",
  copied: "const shown = todos;",
  derived: "const shown = todos;",
  boardBody: "return <i />;",
  boardDerived: "const rows = null;",
  boardRows: "const rows = null;",
  screenRows:
    "const rows = shown.map((todo) => <Row key={todo.id} todo={todo} onPick={change} />);",
  screenItem: "<button key={todo.id} onClick={() => change(todo)} />",
  screenResult: "return <ul>{rows}</ul>;",
  update: "todos.toReversed()",
  act: "setPicked(picked + 1); log(picked);",
  change: "const change = () => { setPicked(picked + 1); log(picked); };",
  rowComponent:
    "function Row({ todo, onPick }) { return <button onClick={() => onPick(todo)} />; }",
  rowBody: "return <button onClick={() => onPick(todo)} />;",
  face: "<i />",
  aside: "<i />",
};
