import { assertCached, assertFresh, withLibrary } from "@rote/testkit/project/index";
import { describe, test } from "vitest";

const TABLES = [
  [
    "a Map",
    "const table = new Map();",
    "if (!table.has(key)) table.set(key, [key]); return table.get(key);",
  ],
  ["an object", "const table = {};", "if (!table[key]) table[key] = [key]; return table[key];"],
  ["an object, with `??=`", "const table = {};", "return (table[key] ??= [key]);"],
  [
    "a Map that is emptied when full",
    "const table = new Map();",
    "if (table.size > 9) table.clear(); if (!table.has(key)) table.set(key, [key]); return table.get(key);",
  ],
];

describe.each(["inline", "imported"])("%s", (place) => {
  const appOf = (table, body) =>
    withLibrary(
      `${table} export function get(key) { tally("calls"); ${body} }`,
      'return <p>{turn}{get("a")}</p>;',
    )[place];

  test.each(TABLES)(
    "a function that remembers its results in %s is cached",
    async (_name, table, body) => {
      await assertCached(appOf(table, body));
    },
  );

  test("a function that makes its one result on first use is cached", async () => {
    const library = 'let one; export function get() { tally("calls"); return (one ??= [1]); }';
    await assertCached(withLibrary(library, "return <p>{turn}{get()}</p>;")[place]);
  });

  test.each([
    [
      "counts in an object",
      "const table = { a: 0 }; export const get = (key) => [table[key]++];",
      "",
    ],
    [
      "counts in a Map",
      "const table = new Map(); export function get(key) { table.set(key, (table.get(key) ?? 0) + 1); return [table.get(key)]; }",
      "",
    ],
    [
      "shares its table with another",
      "const table = new Map(); export const put = () => { table.set('a', 2); }; export function get(key) { if (!table.has(key)) table.set(key, 1); return [table.get(key)]; }",
      "put()",
    ],
    [
      "exports its table",
      "export const table = new Map(); export function get(key) { if (!table.has(key)) table.set(key, 1); return [table.get(key)]; }",
      "table.set('a', 2)",
    ],
    [
      "tells whether it has seen its argument",
      "const table = new Map(); export function get(key) { const isNew = !table.has(key); table.set(key, true); return [String(isNew)]; }",
      "",
    ],
  ])("a function that %s runs again", async (_name, library, click) => {
    const body = `return <p><output>{get("a")}</output><button onClick={() => { ${click} }} /></p>;`;
    await assertFresh(withLibrary(library, body)[place]);
  });
});
