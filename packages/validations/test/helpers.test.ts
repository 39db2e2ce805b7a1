import { formatDiagnostic, Project } from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { diagnose, textOf } from "./check.js";

const HELPERS = `import { useContext } from "react";
export function order(rows) { return rows.sort(); }
export const orderOf = ({ rows }) => order(rows);
export function tick(todo) { todo.done = true; }
export function tickAll(todos) { todos.forEach((todo) => tick(todo)); }
export const ordered = (rows) => [...rows].sort();
export function ticked(todo, done) { if (done) todo = { ...todo }; todo.done = done; return todo; }
export function paint(view, ref) { view.style.color = "red"; ref.current = view; }
export function leave(to) { to.push("/"); }
export const age = (born) => Date.now() - born;
export const ageText = (born) => "for " + age(born);
export const dayOf = (date = new Date()) => date.getDay();
export function traced(value) { console.log(Date.now()); return value; }
export function theme() { track(Date.now()); return useContext(Theme); }
export const color = () => theme().color;
export const bind = (gl) => gl.useProgram(null);
export const makeHook = () => () => useContext(Theme);
export const iconOf = (kind) => ICONS[kind];
export const withFrame = (View) => (props) => <View {...props} />;
export const Pager = ({ table }) => <b>{table.getPageCount()}</b>;
export function Plain({ box }) { "use no memo"; return <b>{box.size}</b>; }
export const Size = ({ box }) => <b>{box.size}</b>;`;

const NAMES = Array.from(HELPERS.matchAll(/export \w+ (\w+)/g), ([, name]) => name);

function lint(body, trustImports) {
  const source = `import { ${NAMES.join(", ")} } from "./helpers";
    import { useReactTable } from "@tanstack/react-table";
    import { Chart } from "charts";
    function Component(props) { "use memo"; ${body} }`;
  const project = new Project({
    resolve: (specifier) => (specifier === "./helpers" ? "/helpers.jsx" : null),
    read: () => HELPERS,
  });
  const environment = {
    validateHookConventions: true,
    validateNoImpureFunctionsInRender: true,
    validateStaticComponents: true,
  };
  return { source, found: diagnose(source, { project, environment, trustImports }) };
}

describe.each([false, true])("with trustImports %s", (trustImports) => {
  // Each finding is its code, and the text that it points at in the other file.
  test.each([
    ["return order(props.rows);", "prop-mutated: rows.sort()"],
    ["return orderOf({ rows: props.rows });", "prop-mutated: rows.sort()"],
    [
      "const [a] = useState([]); return <a onClick={() => tickAll(a)} />;",
      "state-mutated: todo.done",
    ],
    ["tick(useContext(Todo));", "hook-result-mutated: todo.done"],
    ["tickAll([...props.todos]);", "prop-mutated: todo.done"],
    ["return [order([...props.rows]), ordered(props.rows), ticked(props.todo, true)];"],
    ["useEffect(() => paint(props.a, props.b));"],
    ["useEffect(() => leave(props.history));"],
    ["useEffect(() => leave(props.paths));", 'prop-mutated: to.push("/")'],
    ["useEffect(() => { orderOf({ rows: props.stack }); });", "prop-mutated: rows.sort()"],
    ["return ageText(props.born);", "impure-call: Date.now()"],
    ["return [dayOf(props.date), traced(props.a), useState(() => age(props.born))];"],
    ["return <a onClick={() => age(props.born)} />;"],
    ["return color();", "hidden-hook: useContext(Theme)"],
    ["return props.a && color();", "conditional-hook: useContext(Theme)"],
    ["return <a onClick={() => color()} />;", "hook-in-callback: useContext(Theme)"],
    ["useEffect(() => { bind(props.gl); makeHook(); });"],
    ["const Icon = iconOf(props.kind); return <Icon />;"],
    ["const Framed = withFrame(props.view); return <Framed />;", "component-created-in-render"],
    [
      "const table = useReactTable(props.a); return <Pager table={table} />;",
      "incompatible-library",
    ],
    [
      "props.a.size = 1; return [<Plain box={props.a} />, <Chart box={props.a} />];",
      "prop-mutated",
    ],
    [
      "props.a.size = 1; return <Size box={props.a} />;",
      "prop-mutated",
      "mutated-value-handed-over",
    ],
  ])("%s", (body, ...expected) => {
    const findings = lint(body, trustImports).found.map(({ code, related }) => {
      const note = related.find(({ file }) => file === "/helpers.jsx");
      return note ? `${code}: ${textOf(HELPERS, note.span)}` : code;
    });
    expect(findings).toEqual(expected);
  });
});

test.each([
  ["orderOf({ id: props.id, rows: props.rows });", "props.rows"],
  ["orderOf({ ...props.table });", "props.table"],
  ["tickAll([...props.todos]);", "props.todos"],
  ["tickAll([props.todo]);", "props.todo"],
])("a report on %s names what the literal holds", (body, name) => {
  expect(lint(body).found[0].message).toContain(`\`${name}\` is changed`);
});

test("the text of a report names the place in the other file", () => {
  const { source, found } = lint("return order(props.rows);");
  expect(formatDiagnostic(found[0], source, "a.jsx")).toMatch(
    /\n\/helpers\.jsx:2:38: note: `order` changes it here\n {2}Why:/,
  );
});
