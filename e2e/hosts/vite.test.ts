import { beforeAll, describe, expect, test } from "vitest";
import { App, NEEDS_NEWER_NODE, packed, tarball } from "../support/app.js";
import { checkHotReload, COMPILED, openPage, rendersIn } from "../support/shop.js";

const SETUPS = [
  { name: "the plugin", rote: packed("rote-compiler") },
  {
    name: "the plugin, on Vite 6 and React 18",
    rote: {
      ...packed("rote-compiler"),
      vite: "6",
      "@vitejs/plugin-react": "4",
      react: "18",
      "react-dom": "18",
    },
  },
  {
    name: "the plugin, on Vite 5",
    rote: { ...packed("rote-compiler"), vite: "5", "@vitejs/plugin-react": "4" },
  },
  {
    name: "the alias",
    rote: {
      "babel-plugin-react-compiler": tarball("@rote/babel-adapter"),
      "@rolldown/plugin-babel": "^0.3.2",
      "@babel/core": "8",
    },
    config: "vite.alias.config.js",
    skip: NEEDS_NEWER_NODE,
  },
];

for (const { name, rote, config = "vite.config.js", skip } of SETUPS) {
  describe.skipIf(skip)(`Vite with ${name}`, () => {
    const app = new App("vite");
    beforeAll(() => app.install(rote));

    test("serves, and keeps state through a hot reload", async () => {
      const page = await openPage(await app.serve(`vite -c ${config} --host 127.0.0.1`));
      await checkHotReload(app, page);
    });

    test("builds", async () => {
      await app.run(`vite build -c ${config}`);
      const page = await openPage(await app.serve(`vite preview -c ${config} --host 127.0.0.1`));
      expect(await rendersIn(page)).toEqual(COMPILED);
    });

    test("renders on the server", async () => {
      await app.run(`vite build -c ${config} --ssr src/server.jsx`);
      expect(await app.run("node dist/server.js")).toContain("<li>Milk</li><li>Käse</li></ul>");
      expect(app.read("dist/server.js")).not.toContain("] ??=");
    });
  });
}
