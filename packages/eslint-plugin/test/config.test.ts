import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../babel-adapter/test/folder.js";
import plugin from "../src/index.js";
import { HOSTS, JSX } from "./lint.js";

const METER = "export function Meter() { const size = useRef(0); return <p>{size.current}</p>; }";

test.each(HOSTS)("ESLint $major reads the nearest rote.config", ({ Linter }) => {
  const root = folder({
    "rote.config.json": '{ "exclude": ["old"] }',
    "lenient/rote.config.ts": 'export default { ignoreCodes: ["ref-read-in-render"] };',
    "broken/rote.config.json": "[]",
  });
  const rulesIn = (name, rote) =>
    new Linter({ cwd: root })
      .verify(
        METER,
        [JSX, plugin.configs.recommended, { settings: { rote } }],
        join(root, name, "a.jsx"),
      )
      .map(({ ruleId }) => ruleId);
  expect(["src", "old", "lenient", "broken"].map((name) => rulesIn(name, {}))).toEqual([
    ["rote/refs"],
    [],
    [],
    ["rote/config"],
  ]);
  expect(rulesIn("lenient", { ignoreCodes: [] })).toEqual(["rote/refs"]);
});
