import { expect, test } from "vitest";
import { hooks, suite } from "./suite.js";

const BOTH = `const { spawnSync } = require("node:child_process");
for (const file of ["a.cjs", "b.cjs", "b.cjs"]) spawnSync(process.execPath, ["test.cjs", file]);`;

const configIn = (text) => /^\{$.*^\}$/ms.exec(text)[0];

test("gathers the findings of all processes by cause, and prints the config that mends them", () => {
  const { under, write } = suite({
    "a.cjs": hooks("round(n)", "format(n)"),
    "b.cjs": hooks("format(round(n))"),
    "both.cjs": BOTH,
  });
  const { status, stdout } = under("verify", "both.cjs");
  expect(status).toBe(1);
  expect(stdout.replace(configIn(stdout), "CONFIG")).toBe(`
Rote trusted \`format\` from "money" to give the same result for the same arguments.
  a.cjs:5:37, in use1: format(n)
    cached: "1en"
    fresh:  "1de"
  b.cjs:3:37, in use0: format(round(n))
    cached: "1en"
    fresh:  "1de"

To run these functions in each render, save this as rote.config.json:

CONFIG

2 stale values. 3 functions with a cache ran, and 3 rendered again with a hit to check.
`);
  write("rote.config.json", configIn(stdout));
  expect(under("verify", "test.cjs", "a.cjs")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^The suite ran.\n\nNo stale value/),
  });
});

test("keeps what the config already says of the package", () => {
  const round = { kind: "function", returnType: { kind: "type", name: "Primitive" } };
  const moduleTypeProvider = { money: { kind: "object", properties: { round } } };
  const { under } = suite({
    "a.cjs": hooks("format(n)"),
    "rote.config.json": JSON.stringify({ environment: { moduleTypeProvider } }),
  });
  const { stdout } = under("verify", "test.cjs", "a.cjs");
  expect(stdout).toContain("merge this into rote.config.json");
  expect(JSON.parse(configIn(stdout)).environment.moduleTypeProvider.money.properties).toEqual({
    round,
    format: expect.objectContaining({ shows: expect.any(String) }),
  });
});

test("passes neither a command that fails nor one that runs no compiled code", () => {
  const { under } = suite({ "a.cjs": hooks("n") });
  expect(under("verify", "test.cjs", "a.cjs", "0")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("The command itself failed"),
  });
  expect(under("verify", "--version")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Nothing was checked"),
  });
});
