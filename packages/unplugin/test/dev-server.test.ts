import { join } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { project, rote } from "./hosts.js";
import { CHANGING, compilations, edit, PURE, WORDS } from "./words.js";

/** As under Fast Refresh, an update stops at the barrel, unless Rote carries it further. */
const ACCEPTS = "\nimport.meta.hot.accept();";
const FILES = {
  ...WORDS,
  "Card.jsx": WORDS["Card.jsx"] + ACCEPTS,
  "barrel.js": `export * from "./words";${ACCEPTS}`,
};

async function serve(root, options = {}, server = {}) {
  vi.stubEnv("VITEST", undefined);
  onTestFinished(() => vi.unstubAllEnvs());
  const started = await createServer({
    root,
    configFile: false,
    logLevel: "silent",
    resolve: { extensions: [".ts", ".js"] },
    server: { middlewareMode: true, ws: false, watch: null, ...server },
    // With this target nothing is pre-bundled, which would write files while the test ends.
    optimizeDeps: { noDiscovery: true },
    plugins: [rote.vite({ target: "18", ...options })],
  });
  onTestFinished(() => started.close());
  const { client } = started.environments;
  const sent = vi.spyOn(client.hot, "send");
  for (const url of ["/Card.jsx", "/barrel.js", "/words.js"]) await client.transformRequest(url);
  return {
    /** The card's function, without the imports, which hold timestamps. */
    card: async () => /function Card.*/s.exec((await client.transformRequest("/Card.jsx")).code)[0],
    announce: (event, file) => started.watcher.emit(event, join(root, file)),
    async updated() {
      const isUpdate = ([message]) => message.type === "update";
      const [{ updates }] = await vi.waitUntil(() => sent.mock.calls.find(isUpdate), 20_000);
      return [...new Set(updates.map(({ path }) => path))].sort();
    },
  };
}

test("an edit updates the importers that come out differently", async () => {
  const root = project(FILES);
  const { files, logger } = compilations();
  const { card, announce, updated } = await serve(root, { logger });
  const before = await card();
  edit(root, "words.js", CHANGING);
  announce("change", "words.js");
  expect(await updated()).toEqual(["/Card.jsx", "/barrel.js"]);
  const after = await card();
  expect(after).not.toBe(before);
  expect(files).toEqual(["Card.jsx", "Card.jsx"]);
  expect(after).toBe(await (await serve(root)).card());
});

test("an edit updates no importer that comes out the same", async () => {
  const root = project(FILES);
  const { announce, updated } = await serve(root);
  edit(root, "words.js", PURE.replace("=> text", "=> text /* as it is */"));
  announce("change", "words.js");
  expect(await updated()).toEqual(["/barrel.js"]);
});

test("a new file that takes an import's place updates the importers", async () => {
  const root = project(FILES);
  const { announce, updated } = await serve(root);
  edit(root, "words.ts", CHANGING);
  announce("add", "words.ts");
  expect(await updated()).toContain("/Card.jsx");
});

test("with hot reload off, the next request gets the new output", async () => {
  const root = project(FILES);
  const { card, announce } = await serve(root, {}, { hmr: false });
  const before = await card();
  edit(root, "words.js", CHANGING);
  announce("change", "words.js");
  await vi.waitFor(async () => expect(await card()).not.toBe(before), 20_000);
});

test("an edit to the config updates what comes out differently", async () => {
  const root = project({ ...FILES, "rote.config.json": "{}" });
  const { card, announce, updated } = await serve(root);
  expect(await card()).toContain("??=");
  edit(root, "rote.config.json", '{ "compilationMode": "annotation" }');
  announce("change", "rote.config.json");
  expect(await updated()).toEqual(["/Card.jsx"]);
  expect(await card()).not.toContain("??=");
});
