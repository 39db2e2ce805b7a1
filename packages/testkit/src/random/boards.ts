import { COPIED, listForms } from "./list-forms.js";
import type { Production } from "./productions.js";

/** Changes to `todo`, in place. */
const EDITS: Production[] = [
  [3, "todo.done = !todo.done;"],
  [2, "todo.meta.count += 1;"],
  [1, "todo.meta = { count: todo.meta.count + 1 };"],
  [1, "todo.tags.push(todo.tags.length);"],
  [1, "Object.assign(todo, { done: !todo.done });"],
  [1.5, "advance(todo);"],
  [1.5, "todo.toggle();"],
  [2, "#edit #edit"],
];

/** New arrays that hold the items of `todos`. */
const COPIES: Production[] = [
  [4, "[...todos]"],
  [1, "todos.slice()"],
  [1, "todos.map((each) => each)"],
  [1, "todos.filter((each) => each.id > 0)"],
  [1.5, "todos.toReversed()"],
  [1, "[...todos].sort((x, y) => x.done - y.done)"],
  [1.5, "[nextTodo(todos), ...todos].slice(0, 4)"],
  [1, "[...todos.slice(-3), nextTodo(todos)]"],
];

/**
 * Ways to show `todo`. A compiled child reads only paths to primitives: one that passed the item or
 * its `tags` to a call would be stale under React Compiler too.
 */
const VIEWS: Production[] = [
  [3, "<b>{String(todo.done)}</b>"],
  [2, "<b title={n}>{todo.meta.count}</b>"],
  [1, "<b style={{ order: todo.meta.count }}>{todo.done ? <i /> : n}</b>"],
  [1, "<b>{todo.tags.join()}</b>"],
  [1, "<b>{todo.tags.map((each) => <i key={each}>{each}</i>)}</b>"],
  [1, "<b>{show(todo)}</b>"],
  [1, "<b>{todo.describe()}</b>"],
  [1, "<b>{todo.status}</b>"],
  [2, "<Show v={todo} />"],
  [1, "<Show v={todo.meta} w={todo.tags} />"],
  [1, "<Show {...todo} />"],
  [1, "<Show v={{ todo }} />"],
  [2, "<TodoPaths item={todo} />"],
  [1, "<TodoFields todo={todo} />"],
  [1, "<TodoUncompiled todo={todo} />"],
  [4, "<>{#todoView}{#todoView}</>"],
];

/** Lists of `todos`, in which a button calls `change`. */
const LISTS: Production[] = [
  [
    4,
    "<ul>{todos.map((todo) => <li key={todo.id}>{#todoView}<button onClick={() => change(todo)} /></li>)}</ul>",
  ],
  [
    2,
    "<ul><button onClick={() => change(todos[0])} />{todos.map((todo) => <li key={todo.id}>{#todoView}</li>)}</ul>",
  ],
  [
    1,
    "<ul><button onClick={() => change(todos[1])} />{todos.map((todo, at) => <li key={at}>{#todoView}</li>)}</ul>",
  ],
  [
    1,
    "<ul><button onClick={() => change(todos[1])} />{todos.filter((todo) => todo.id !== n).map((todo) => <li key={todo.id}>{#todoView}</li>)}</ul>",
  ],
];

/** The item whose view is `#todoView`, in a list of any form. */
const ITEM = "<li key={todo.id}>{#todoView}<button onClick={() => change(todo)} /></li>";

/** Lists of what is derived from `todos`. A view model either holds its item, or copies what it shows. */
const DERIVED: Production[] = [
  [6, "#copied #boardRows"],
  [
    1,
    `const models = todos.map((todo) => ({ id: todo.id, todo })); const rows = models.map(({ todo }) => ${ITEM});`,
  ],
  [
    1,
    "const models = todos.map(toModel); const rows = models.map((model, at) => <li key={model.id}><TodoPaths item={model} /><Show v={model} /><button onClick={() => change(todos[at])} /></li>);",
  ],
  [
    1,
    "const models = todos.map((todo) => ({ ...todo, n })); const rows = <>{models.map((model) => <TodoPaths key={model.id} item={model} />)}<button onClick={() => change(todos[0])} /></>;",
  ],
  [1, "const rows = <>{todos.map(drawTodo)}<button onClick={() => change(todos[0])} /></>;"],
  [
    1.5,
    "const rows = [0, 1].map((side) => <TodoColumn key={side} items={todos.filter((todo) => todo.id % 2 === side)} onPick={change} />);",
  ],
];

const STATE = "const [todos, setTodos] = useState(#firstTodos);";
const CHANGE = "const change = (todo) => { #edit setTodos(#copy); };";
const STABLE_CHANGE =
  "const change = useCallback((todo) => { #edit setTodos((todos) => #copy); }, []);";

export const BOARD_FRAGMENTS: Readonly<Record<string, readonly Production[]>> = {
  edit: EDITS,
  copy: COPIES,
  todoView: VIEWS,
  todoList: LISTS,
  copied: COPIED,
  boardRows: listForms(ITEM, "change, n"),
  boardDerived: DERIVED,
  boardBody: [
    [1, "return #todoList;"],
    [2, "#boardDerived return <ul>{rows}</ul>;"],
  ],
  firstTodos: [
    [1, "firstTodos"],
    [2, "plainTodos"],
  ],
  todoState: [
    [2, `${STATE} ${CHANGE}`],
    [2, `${STATE} ${STABLE_CHANGE}`],
    [1, `${STATE} const change = (todo) => setTodos((todos) => { #edit return #copy; });`],
    [
      1,
      "const [todos, change] = useReducer((todos, todo) => { #edit return #copy; }, null, #firstTodos);",
    ],
  ],
};

/**
 * Components that change an item in place and then copy its array. That breaks the rules, but it is
 * common, and each of these works under React Compiler.
 */
export const BOARDS: readonly Production[] = [
  [2, "function #def:Board({ n }) { #todoState #boardBody }"],
  [
    2,
    "function #def:Part({ todos, change, n }) { #boardBody }\nfunction #def:Board({ n }) { #todoState return <#1 todos={todos} change={change} n={n} />; }",
  ],
  [
    2,
    "function #def:usePart() { #todoState return [todos, change]; }\nfunction #def:Board({ n }) { const [todos, change] = #1(); #boardBody }",
  ],
  [
    1.5,
    "function #def:name(todos, todo) { #edit return #copy; }\nfunction #def:Board({ n }) { const [todos, change] = useReducer(#1, null, #firstTodos); #boardBody }",
  ],
  // Nothing is copied here: the child renders again only because a rest object is new.
  [
    0.7,
    `function #def:usePart() { const [todos] = useState(#firstTodos); const [version, notify] = useReducer((k) => k + 1, 0); return { version, todos, change: useCallback((todo) => { #edit notify(); }, []) }; }
function #def:Part({ todos, change, n }) { "use no memo"; return #todoList; }
function #def:Board({ n }) { const { version, ...rest } = #1(); return <#4 {...rest} n={n} />; }`,
  ],
];
