import type { Production } from "./productions.js";

/** Statements that make `rows` from `shown`. `ITEM` is an element that may read `todo` and `at`. */
const FORMS: readonly Production[] = [
  [3, "const rows = shown.map((todo, at) => ITEM);"],
  [1, "const rows = shown.map(function (todo, at) { return ITEM; });"],
  [1, "const rows = shown.flatMap((todo, at) => (todo.id === n ? [] : [ITEM]));"],
  [1, "const rows = shown.map((todo, at) => (todo.id === n ? null : ITEM)).filter(Boolean);"],
  [1, "const rows = Array.from(shown, (todo, at) => ITEM);"],
  [
    1,
    "const rows = Array.from({ length: shown.length }, (_, at) => { const todo = shown[at]; return ITEM; });",
  ],
  [1, "const rows = []; shown.forEach((todo, at) => { rows.push(ITEM); });"],
  [0.5, "const rows = []; shown.forEach((todo, at) => rows.unshift(ITEM));"],
  [
    0.5,
    "const rows = []; let at = 0; shown.forEach(function (todo) { if (todo.id === n) return; at += 1; rows.push(ITEM); });",
  ],
  [1, "const rows = []; for (const todo of shown) { const at = todo.id; rows.push(ITEM); }"],
  [1, "const rows = []; for (const [at, todo] of shown.entries()) rows.push(ITEM);"],
  [
    1.5,
    "const rows = []; for (let at = 0; at < shown.length; at++) { const todo = shown[at]; rows.push(ITEM); }",
  ],
  [
    0.5,
    "const rows = []; for (let at = shown.length; at--; ) { const todo = shown[at]; if (todo.id === n) continue; rows.push(ITEM); if (todo.done) break; }",
  ],
  [
    0.5,
    "const rows = []; for (var at = 0; at < shown.length; at++) { const todo = shown[at]; rows.push(ITEM); }",
  ],
  [
    0.5,
    "const rows = []; let at = 0; while (at < shown.length) { const todo = shown[at]; rows.push(ITEM); at++; }",
  ],
  [0.5, "const rows = []; for (const at in shown) { const todo = shown[at]; rows[at] = ITEM; }"],
  [
    0.7,
    "const rows = []; let sum = 0; for (const todo of shown) { sum += todo.meta.count + 1; const at = sum; rows.push(ITEM); }",
  ],
  [
    0.7,
    "const rows = []; let last; for (const todo of shown) { const at = todo.id; if (todo.done !== last) rows.push(<hr key={`rule${at}`} title={String(last)} />); last = todo.done; rows.push(ITEM); }",
  ],
  [
    1,
    "const rows = []; for (const done of [false, true]) { const cells = []; for (const [at, todo] of shown.entries()) if (todo.done === done) cells.push(ITEM); rows.push(<ol key={done}>{cells}</ol>); }",
  ],
  [0.5, "const rows = shown.reduce((all, todo, at) => [...all, ITEM], []);"],
  [1.5, "const draw = (todo, at) => ITEM; const rows = shown.map(draw);"],
  [
    1,
    "function draw(todo, at) { return ITEM; } const rows = shown.map((each, index) => draw(each, index));",
  ],
  [
    1,
    "const draw = (todo, at) => ITEM; const rows = <><ol>{shown[0] && draw(shown[0], n)}</ol><ol>{shown.map(draw)}</ol></>;",
  ],
  [
    1,
    "const draw = (todo, at) => ITEM; const section = (part) => <ol>{part.map(draw)}</ol>; const rows = <>{n > 1 && section(shown.slice(1))}{section(shown)}</>;",
  ],
  [1.5, "const rows = <Each items={shown} render={(todo, at) => ITEM} />;"],
  [0.7, "const rows = <EachChild items={shown}>{(todo, at) => ITEM}</EachChild>;"],
  [0.7, "const draw = (todo, at) => ITEM; const rows = <EachTwice items={shown} render={draw} />;"],
  [1.5, "const rows = useMemo(() => shown.map((todo, at) => ITEM), [shown, DEPS]);"],
  [
    0.7,
    "const rows = useMemo(() => { const all = []; for (const [at, todo] of shown.entries()) all.push(ITEM); return all; }, [shown, DEPS]);",
  ],
  [0.7, "const draw = useCallback((todo, at) => ITEM, [DEPS]); const rows = shown.map(draw);"],
  [
    1,
    "const groups = {}; for (const each of shown) (groups[each.done] ??= []).push(each); const rows = Object.entries(groups).map(([name, members]) => <ol key={name}>{members.map((todo, at) => ITEM)}</ol>);",
  ],
  [
    1,
    "const groups = {}; shown.forEach((each) => { (groups[each.id % 2] ??= []).push(each); }); const draw = (todo, at) => ITEM; const rows = Object.entries(groups).map(([name, members]) => <Each key={name} items={members} render={draw} />);",
  ],
  [
    1.5,
    "const draw = (todo, at) => ITEM; const rows = [0, 1].map((side) => <Each key={side} items={shown.filter((each) => each.id % 2 === side)} render={draw} />);",
  ],
];

/** Every way to write a list. `deps` names what an `item` may read besides `todo` and `at`. */
export function listForms(item: string, deps: string): Production[] {
  return FORMS.map(([weight, text]) => [weight, text.replace("ITEM", item).replace("DEPS", deps)]);
}

/** Statements that make `shown`, an array of the same objects as `todos` holds. */
export const COPIED: readonly Production[] = [
  [4, "const shown = todos;"],
  [2, "const shown = todos.filter((each) => each.id !== n);"],
  [1, "const shown = todos.filter((each) => !each.done || each.id < 3);"],
  [1, "const shown = todos.slice(0, 3);"],
  [1, "const shown = [...todos].sort((x, y) => x.meta.count - y.meta.count);"],
  [1, "const shown = todos.filter((each) => each.id > 0).toReversed();"],
  [1, "const shown = []; for (const each of todos) if (each.id !== n) shown.push(each);"],
  [
    0.5,
    "const shown = todos.filter((each) => each.id > 1); shown.push(...todos.filter((each) => each.id <= 1));",
  ],
  [0.5, "const shown = todos.filter((each) => each.id > 0); if (n % 2) shown.reverse();"],
  [1, "const shown = useMemo(() => todos.filter((each) => each.id !== n), [todos, n]);"],
];

/** Statements that make `shown`, an array of view models. */
export const MODELLED: readonly Production[] = [
  [
    2,
    "const shown = todos.map((each) => ({ id: each.id, done: each.done, meta: { count: each.meta.count + n }, tags: [...each.tags] }));",
  ],
  [1.5, "const shown = todos.map(toModel);"],
  [1, "const shown = []; for (const each of todos) shown.push(toModel(each));"],
  [1.5, "const shown = todos.map((each) => ({ ...each, done: each.done || each.id === n }));"],
  [
    1,
    "const shown = todos.map((each) => ({ id: each.id, done: each.done, meta: each.meta, tags: each.tags })).filter((each) => each.id !== n);",
  ],
  [
    0.7,
    "const shown = todos.map((each) => toModel(each)).sort((x, y) => y.meta.count - x.meta.count);",
  ],
  [0.7, "const shown = todos.map(toModel); for (const each of shown) each.meta.count += n;"],
  [
    0.7,
    "const shown = todos.map((each) => ({ ...each, tags: [each.id] })); shown[0].tags.push(n);",
  ],
  [0.7, "const shown = useMemo(() => todos.map((each) => ({ ...each, tags: [n] })), [todos, n]);"],
];
