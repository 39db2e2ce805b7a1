import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { DiskStore } from "../src/files/disk-store.js";
import { folder, write } from "./folder.js";

const entriesIn = (root) =>
  readdirSync(root).flatMap((name) => (name === "written" ? [] : join(root, name)));

describe("an entry", () => {
  test("comes back as it was set", () => {
    const root = join(folder({}), "new/folder");
    new DiskStore(root).set("é\n", "Ünï 😀\r\n");
    expect([new DiskStore(root).get("é\n"), new DiskStore(root).get("e")]).toEqual([
      "Ünï 😀\r\n",
      null,
    ]);
  });

  test.each([
    ["empty", () => ""],
    ["cut", (bytes) => bytes.subarray(0, -1)],
    ["changed", (bytes) => Buffer.from(bytes.toString("latin1").replace("one", "two"), "latin1")],
    ["followed by the end of a longer one", (bytes) => Buffer.concat([bytes, Buffer.from("]")])],
    ["another key's", (_bytes, other) => other],
  ])("is missing if it is %s", (_name, damage) => {
    const root = folder({});
    const store = new DiskStore(root);
    store.set("a", "one");
    const [path] = entriesIn(root);
    store.set("b", "one");
    const other = entriesIn(root).find((each) => each !== path);
    writeFileSync(path, damage(readFileSync(path), readFileSync(other)));
    expect([store.get("a"), store.get("b")]).toEqual([null, "one"]);
  });

  test("is dropped where nothing can be written", () => {
    const store = new DiskStore(join(folder({ file: "" }), "file/cache"));
    store.set("a", "one");
    expect(store.get("a")).toBeNull();
  });
});

test("the folder stays within its limit, whichever process writes", () => {
  const [root, limit] = [folder({ "notes.txt": "mine" }), 400_000];
  let largest = 0;
  for (let index = 0; index < 200; index++) {
    new DiskStore(root, limit).set(String(index), "x".repeat(8000));
    const sizes = entriesIn(root).map((path) => statSync(path).size);
    largest = Math.max(
      largest,
      sizes.reduce((sum, size) => sum + size),
    );
  }
  expect(largest).toBeGreaterThan(limit / 2);
  expect(largest).toBeLessThanOrEqual(limit);
  expect(new DiskStore(root).get("199")).not.toBeNull();
  expect(readFileSync(join(root, "notes.txt"), "utf8")).toBe("mine");
});

describe("the built package", () => {
  const CARD = `import { label } from "./words.js";
    export function Card({ title }) { return <h1>{label(title)}</h1>; }`;
  const FILES = {
    "package.json": "{}",
    "Card.jsx": CARD,
    "words.js": "export const label = (text) => [text];",
  };
  const require = createRequire(import.meta.url);
  const paths = ["@babel/core", "../dist/index.cjs"].map((name) => require.resolve(name));

  /** Compiles the card with Babel, in a process of its own. */
  async function compile(cwd, options = {}, variables = {}) {
    const script = `const [babel, rote] = ${JSON.stringify(paths)}.map(require);
      console.log(babel.transformFileSync("Card.jsx", {
        parserOpts: { plugins: ["jsx"] },
        plugins: [[rote.default, ${JSON.stringify(options)}]],
      }).code);`;
    const env = { ...process.env, CACHE_DIR: "", ...variables };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, ["-e", script], {
      cwd,
      env,
    });
    return stdout + stderr;
  }

  test("keeps summaries for Babel by default, and any number of processes may share them", async () => {
    const root = folder(FILES);
    const cache = join(root, "node_modules/.cache/rote");
    const fresh = await compile(root, { cache: false });
    expect(await compile(root, {}, { ROTE_CACHE: "0" })).toBe(fresh);
    expect(readdirSync(root)).not.toContain("node_modules");

    expect(await Promise.all([compile(root), compile(root)])).toEqual([fresh, fresh]);
    const [entry] = entriesIn(cache);
    const { mtimeMs } = statSync(entry);
    expect(await compile(root)).toBe(fresh);
    expect(statSync(entry).mtimeMs).toBe(mtimeMs);

    write(root, { "words.js": "export const label = (text) => [text, Date.now()];" });
    const edited = await compile(root);
    rmSync(cache, { recursive: true });
    expect(edited).not.toBe(fresh);
    expect(edited).toBe(await compile(root));
  });
});
