import { join } from "node:path";
import { FileHost } from "@rote/babel-adapter";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "../../babel-adapter/test/folder.js";
import plugin from "../src/index.js";
import { HOSTS, JSX } from "./lint.js";

const CARD = `import { label } from "./words";
export function Card({ title }) { return <h1>{label(title)}</h1>; }`;

test.each(HOSTS)("ESLint $major follows imports, unless it is told not to", ({ Linter }) => {
  const root = folder({ "words.js": "export const label = (text) => text;" });
  const read = vi.spyOn(FileHost.prototype, "read");
  onTestFinished(() => read.mockRestore());
  const lint = (rote) =>
    new Linter({ cwd: root }).verify(
      CARD,
      [JSX, plugin.configs.recommended, { settings: { rote } }],
      join(root, "Card.jsx"),
    );
  expect(lint({ followImports: false })).toEqual([]);
  expect(read).not.toHaveBeenCalled();
  expect(lint({})).toEqual([]);
  expect(read).toHaveBeenCalledWith(join(root, "words.js"));
});

test.each(HOSTS)("ESLint $major names the place in another file", ({ Linter }) => {
  const root = folder({ "words.js": "\nexport const label = (words) => words.sort();" });
  const configs = [JSX, plugin.configs.recommended];
  expect(new Linter({ cwd: root }).verify(CARD, configs, join(root, "Card.jsx"))).toMatchObject([
    { ruleId: "rote/immutability", message: expect.stringContaining("here (words.js:2)") },
  ]);
});
