import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BROKEN, CLEAN, project, READS_REF } from "./project.js";

const WORSE = READS_REF.replace("<b>", "<b title={size.current}>");

/** A project whose problems have been accepted. */
function accepted(files) {
  const folder = project(files);
  const check = (...args) => folder.rote("check", "--baseline", "ci/base.json", ...args);
  expect(check("--update-baseline").status).toBe(0);
  return { ...folder, check, entries: () => JSON.parse(folder.read("ci/base.json")).files };
}

test("is sorted, has one line per entry, and names files from its own folder", () => {
  const { read, list } = accepted({ "b.jsx": WORSE, "a.jsx": READS_REF, "c.jsx": CLEAN });
  expect(list("ci")).toEqual(["base.json"]);
  expect(read("ci/base.json")).toBe(`{
  "version": 1,
  "files": {
    "../a.jsx": {
      "Meter: ref-read-in-render": 1
    },
    "../b.jsx": {
      "Meter: ref-read-in-render": 2
    }
  }
}
`);
});

test("accepts known problems after lines move, and from any folder", () => {
  const { write, run } = accepted({ "src/a.jsx": READS_REF });
  write("src/a.jsx", `${CLEAN}\n\n${READS_REF.replaceAll("  ", "\t").replaceAll("\n", "\r\n")}`);
  const { status, stdout } = run(["check", "--baseline", "../ci/base.json"], { cwd: "src" });
  expect(status).toBe(0);
  expect(stdout).toContain("No new problems. The baseline accepts 1 known problem.");
  expect(stdout).not.toContain("size.current");
});

test.each([
  ["one more of a kind", "a.jsx", WORSE, ["Meter", "Meter"]],
  ["another function", "a.jsx", READS_REF.replace("Meter", "Gauge"), ["Gauge"]],
  ["another file", "b.jsx", READS_REF, ["Meter"]],
])("fails on %s, and shows only that", (_name, file, source, owners) => {
  const { write, check } = accepted({ "a.jsx": READS_REF, "old.jsx": READS_REF });
  write(file, source);
  const { status, stdout } = check("--json");
  const fresh = JSON.parse(stdout).files.flatMap(({ path, problems }) =>
    problems.filter(({ known }) => !known).map((problem) => [path, problem.function]),
  );
  expect(status).toBe(1);
  expect(fresh).toEqual(owners.map((owner) => [file, owner]));
});

test("passes on a fix, says so, and changes only when asked", () => {
  const { write, check, entries } = accepted({ "a.jsx": READS_REF });
  write("a.jsx", CLEAN);
  expect(check()).toMatchObject({ status: 0, stdout: expect.stringContaining("1 is fixed") });
  expect(Object.keys(entries())).toEqual(["../a.jsx"]);
  check("--update-baseline");
  expect(entries()).toEqual({});
});

test("an update keeps the files that it did not or could not check, and drops deleted ones", () => {
  const { write, path, check, entries } = accepted({
    "a/broken.jsx": READS_REF,
    "a/deleted.jsx": READS_REF,
    "b/unchecked.jsx": READS_REF,
  });
  write("a/broken.jsx", BROKEN);
  rmSync(path("a/deleted.jsx"));
  expect(check("a", "--update-baseline").status).toBe(1);
  expect(Object.keys(entries())).toEqual(["../a/broken.jsx", "../b/unchecked.jsx"]);
});

test("a missing baseline says how to make one", () => {
  const { status, stderr } = project({ "a.jsx": CLEAN }).rote("check", "--baseline", "base.json");
  expect(status).toBe(2);
  expect(stderr).toContain("base.json: no such baseline. Add --update-baseline");
});

test.each([
  ['{\n<<<<<<< HEAD\n  "version": 1', "base.json:2: This is not valid JSON"],
  ['{ "name": "app" }', '"version" is missing, so this is not a baseline'],
  ['{ "version": 2, "files": {} }', '"version" is 2, but this Rote reads baselines of version 1'],
  ['{ "version": 1, "files": { "a.jsx": { "A: b": -1 } } }', "must be a whole number above 0"],
  [CLEAN, "base.json:1: This is not valid JSON"],
])("%j is refused with its cause, and is not overwritten", (contents, message) => {
  const { rote, read } = project({ "a.jsx": CLEAN, "base.json": contents });
  const { status, stderr } = rote("check", "--baseline", "base.json", "--update-baseline");
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(read("base.json")).toBe(contents);
});

test("the one that --update-baseline wrote is read without its name", () => {
  const { rote } = project({ "a.jsx": READS_REF });
  rote("check", "--update-baseline");
  expect([rote("check").status, rote("check", "--no-baseline").status]).toEqual([0, 1]);
});

describe("with --track-caching", () => {
  const PLAIN = READS_REF.replace("{size.current}", "");

  test.each([
    [
      "an opt-out",
      PLAIN.replace("  const", '  "use no memo"; const'),
      /`Meter` is left as written/,
    ],
    ["a value that is no longer cached", READS_REF, /`Meter` caches \d of \d values/],
    ["a function that is passed over", PLAIN.replace("})", "}, a, b)"), /`Meter` is left as/],
  ])("%s fails until it is accepted", (_name, source, message) => {
    const { rote, write } = project({ "a.jsx": PLAIN });
    rote("check", "--update-baseline", "--track-caching");
    expect(rote("check").status).toBe(0);
    write("a.jsx", source);
    const check = () => rote("check", "--only", "lost-caching");
    expect(check()).toMatchObject({ status: 1, stdout: expect.stringMatching(message) });
    rote("check", "--update-baseline");
    expect(check().status).toBe(0);
  });

  test("deleted code is no loss, and later updates go on tracking", () => {
    const { rote, write, read } = project({ "a.jsx": PLAIN + CLEAN });
    rote("check", "--update-baseline", "--track-caching");
    write("a.jsx", PLAIN.replace("<b>{unit}</b>", "{unit}"));
    expect(rote("check").status).toBe(0);
    rote("check", "--update-baseline");
    const caching = { "a.jsx": { Meter: "1 of 1" } };
    expect(JSON.parse(read("rote-baseline.json"))).toEqual({ version: 1, files: {}, caching });
  });
});
