// Code that looks as if it might change something, and that summaries show does not.
import { describe, test } from "vitest";
import { assertCached, assertFresh, smallApp, withLibrary } from "../src/project/index.js";

const ROWS = "const [rows] = useState([{ id: 1 }, { id: 2 }]);";
const shown = (value, more = "") =>
  `return <p>{turn}<Show tally="shown" value={${value}} />${more}</p>;`;
const IDS = 'export const idsOf = (rows) => rows.map((row) => tally("work", row.id + 0));';

describe.each(["inline", "imported"])("with %s helpers", (place) => {
  test.each([
    ["React's", "useId();"],
    ["the project's", "useName();"],
  ])("%s hook between making and reading a value costs nothing", async (_name, hook) => {
    const library = `${IDS} export const countOf = (ids) => ({ count: ids.length });
      export function useName() { return useState("a")[0]; }`;
    const body = `${ROWS} const ids = idsOf(rows); ${hook} const count = countOf(ids); ${shown("[ids, count]")}`;
    await assertCached(withLibrary(library, body)[place]);
  });

  test("a value that is changed after the hook is made anew", async () => {
    const library = `${IDS} export const add = (ids, id) => { ids.push(id); };`;
    const body = `${ROWS} const ids = idsOf(rows); useId(); add(ids, turn); return <output>{ids.join()}</output>;`;
    await assertFresh(withLibrary(library, body)[place]);
  });

  test.each([
    ["is never set", "useState(0);", ""],
    [
      "is set by a handler",
      "const [, setBusy] = useState(0);",
      "<button onClick={() => setBusy((n) => n + 1)} />",
    ],
  ])("an unread state that %s leaves the rest cached", async (_name, state, button) => {
    await assertCached(withLibrary(IDS, `${ROWS} ${state} ${shown("idsOf(rows)", button)}`)[place]);
  });

  test.each([
    ["a variable", "", "const text: string = describe(rows);"],
    ["a helper's result", ": string", "const text = describe(rows);"],
    ["a cast", "", "const text = describe(rows) as string;"],
  ])("`string` as the type of %s leaves the call cached", async (_name, type, call) => {
    const library = `export function describe(rows)${type} { return tally("work", rows.map((row) => row.id).join()); }`;
    await assertCached(withLibrary(library, `${ROWS} ${call} return <p>{turn}{text}</p>;`)[place]);
  });
});

describe("`invoice.delete()` in a handler", () => {
  const appOf = (method, view) =>
    smallApp(`
      function Invoice({ invoice, turn }) {
        return <div>{turn}${view}<button onClick={() => { invoice.delete(); }} /></div>;
      }
      function App({ turn }) {
        const [invoice] = useState(() => ({ lines: [1, 2, 3], delete() { ${method} } }));
        return <Invoice invoice={invoice} turn={turn} />;
      }`);

  test("leaves what is shown of the invoice cached", async () => {
    const view =
      '<Show tally="shown" value={invoice.lines.map((line) => tally("work", line * 2))} />';
    await assertCached(appOf('log("deleted");', view));
  });

  test("shows the change, if the method does make one", async () => {
    await assertFresh(appOf("this.lines.pop();", "<output>{invoice.lines.join()}</output>"));
  });
});

test("a hook's field that is named `current` stays cached", async () => {
  const library = "export function useRows() { return { current: useState([1])[0] }; }";
  const body = `const { current: rows } = useRows();
    return <p>{turn}{rows.map((n) => tally("work", n * 2))}</p>;`;
  await assertCached(withLibrary(library, body).inline);
});

test("an array that a child only hands to a package stays cached", async () => {
  const library = `function Inner({ ids }) { return <button onClick={() => { log(ids); }} />; }
    export const Outer = ({ ids }) => <Inner ids={ids} />;`;
  const body = `${ROWS} return <p>{turn}<Outer ids={rows.map((row) => tally("work", row.id))} /></p>;`;
  await assertCached(withLibrary(library, body).imported);
});
