import { expect, test } from "vitest";
import { BROKEN, CLEAN, project, READS_REF } from "./project.js";

const explain = (source, ...args) => project({ "a.jsx": source }).rote("explain", "a.jsx", ...args);

/** The note that points at the first place where `code` is printed. */
function noteAt(stdout, code) {
  const rows = stdout.split("\n");
  const index = rows.findIndex((row) => /^ +\d+ │/.test(row) && row.includes(code));
  const column = rows[index].indexOf(code);
  for (const row of rows.slice(index + 1)) {
    if (!/^ +│/.test(row)) break;
    if ("╰├".includes(row[column])) return row.slice(column + 3);
  }
}

const LIST = `export function List({ users, selected }) {
  const active = users.filter((user) => user.active);
  const style = { margin: 0 };
  return (
    <ul style={style}>
      {active.map((user) => <Row key={user.id} name={user.name} on={user.id === selected} />)}
    </ul>
  );
}
`;

test("marks each cached value with what recomputes it, in the user's names", () => {
  const { status, stdout } = explain(LIST);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^List \(component, a.jsx:1\) is compiled/);
  expect(noteAt(stdout, "users.filter")).toBe("active is cached until users changes");
  expect(noteAt(stdout, "{ margin")).toBe("style is cached and never recomputed");
  expect(noteAt(stdout, "<Row")).toMatch(/^<Row> is cached per item until .*user\.name/);
});

test("gives the reason for a value that is not cached, and the problem behind it", () => {
  const { status, stdout } = explain(READS_REF);
  expect(status).toBe(0);
  expect(stdout).toContain("Meter (component, a.jsx:2) is compiled, with 1 problem");
  expect(noteAt(stdout, "<p>")).toMatch(/^<p> is not cached: .*ref/);
  expect(noteAt(stdout, "size.current")).toMatch(/^error: `size.current` is read during render/);
  expect(noteAt(stdout, "<b>")).toBe("<b> is cached until unit changes");
});

test("points at the right column after tabs, CRLF and wide characters", () => {
  const source =
    "function A({ a }) {\r\n\tconst 名前 = [a];\r\n\treturn <B b={名前} c={useId()} />;\r\n}\r\n";
  expect(explain(source).stdout).toContain(
    "  2 │   const 名前 = [a];\n    │                ╰─ 名前 is",
  );
});

test("says why a function is skipped or opted out, and --function picks one", () => {
  const source = `function Old() { "use no memo"; return <p />; }
function useCode(text) { useId(); return eval(text); }`;
  const { stdout } = explain(source);
  expect(stdout).toContain("Old (component, a.jsx:1) is opted out");
  expect(stdout).toMatch(/useCode \(hook, a.jsx:2\) is skipped[^]*╰─ warning: .*eval/);
  expect(explain(source, "--function", "Old").stdout).not.toContain("useCode");
});

test("says why a function is passed over, and --function finds it", () => {
  const source = `${CLEAN}const Cell = (value, row) => <td />;`;
  const line = "Cell (component, a.jsx:4) is passed over: its parameters are not a component's";
  expect(explain(source).stdout).toContain(line);
  expect(explain(source, "--function", "Cell").stdout.startsWith(line)).toBe(true);
});

test("says what it looks for in a file with no component", () => {
  expect(explain("export const sum = 1;").stdout).toContain("a.jsx has no component or hook");
});

test("reads standard input", () => {
  const { stdout } = project().run(["explain", "-", "--filename", "a.jsx"], { input: CLEAN });
  expect(stdout).toBe(explain(CLEAN).stdout);
});

test("reports a syntax error with exit code 1", () => {
  expect(explain(BROKEN)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("a.jsx:2:17"),
  });
});

const FOLDER = {
  "src/a.jsx": CLEAN,
  "src/b/Meter.jsx": READS_REF.replaceAll("\n", "\r\n"),
  "src/plain.js": "export const sum = 1;",
};

test("explains each file of a folder, and goes on after one that fails", () => {
  const { rote, write } = project(FOLDER);
  const each = ["src/a.jsx", "src/b/Meter.jsx"].map((file) => rote("explain", file).stdout);
  expect(rote("explain", "src")).toEqual({ status: 0, stdout: each.join("\n"), stderr: "" });
  expect(rote("explain", "src", "-f", "Meter").stdout).toBe(each[1]);
  write("src/Broken.jsx", BROKEN);
  expect(rote("explain", "src")).toEqual({
    status: 1,
    stdout: each.join("\n"),
    stderr: expect.stringContaining("src/Broken.jsx:2:17"),
  });
});

test("--json gives each value with its place", () => {
  const { rote } = project({ ...FOLDER, "src/Broken.jsx": BROKEN });
  const { status, stdout, stderr } = rote("explain", "src", "--json");
  expect([status, stderr]).toEqual([1, ""]);
  const { version, files } = JSON.parse(stdout);
  expect(version).toBe(1);
  expect(files).toMatchObject([
    { path: "src/Broken.jsx", failure: { line: 2, column: 17 } },
    { path: "src/a.jsx", failure: null, functions: [{ name: "Greeting", status: "compiled" }] },
    {
      path: "src/b/Meter.jsx",
      functions: [{ problems: [{ code: "ref-read-in-render", line: 4 }] }],
    },
  ]);
  expect(files[2].functions[0].values).toMatchObject([
    { label: "<p>", cached: false, reason: expect.stringContaining("reads a ref") },
    { label: "<b>", cached: true, dependencies: ["unit"], line: 4, column: 28, endColumn: 41 },
  ]);
});
