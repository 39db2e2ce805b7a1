import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** These tests run the built command, as a user does. */
export const BIN = fileURLToPath(new URL("../dist/rote.cjs", import.meta.url));

export const CLEAN = `export function Greeting({ name }) {
  return <p style={{ color: "red" }}>Hello, {name}</p>;
}
`;

export const READS_REF = `import { useRef } from "react";
export function Meter({ unit }) {
  const size = useRef(0);
  return <p>{size.current} <b>{unit}</b></p>;
}
`;

export const BROKEN = `export function Broken() {
  return <p>{1 +}</p>;
}
`;

/** A temporary folder with these files, in which to run `rote`. */
export function project(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "rote-cli-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const write = (name, contents) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), contents);
  };
  for (const [name, contents] of Object.entries(files)) write(name, contents);

  const run = (args, { input = "", cwd = ".", env = {}, ...more } = {}) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: path(cwd),
      input,
      env,
      ...more,
      encoding: "utf8",
    });
    if (/^\s+at .*:\d+:\d+\)?$/m.test(stderr)) throw new Error(`A stack trace:\n${stderr}`);
    return { status, stdout, stderr };
  };
  return {
    path,
    write,
    run,
    rote: (...args) => run(args),
    report: (...args) => JSON.parse(run(["check", "--json", ...args]).stdout),
    read: (name) => fs.readFileSync(path(name), "utf8"),
    list: (folder) =>
      fs
        .readdirSync(path(folder), { recursive: true, encoding: "utf8" })
        .filter((name) => fs.statSync(join(path(folder), name)).isFile())
        .filter((name) => name !== ".rote-output")
        .map((name) => name.replaceAll("\\", "/"))
        .sort(),
  };
}
