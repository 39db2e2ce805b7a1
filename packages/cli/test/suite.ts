import { fileURLToPath } from "node:url";
import { project } from "./project.js";

const ADAPTER = fileURLToPath(new URL("../../babel-adapter/dist/index.cjs", import.meta.url));

/** Compiles a file as a host does. Then it calls each hook in two locales, and fails if too many are stale. */
const RUNNER = `const { optionsFor, transform } = require(${JSON.stringify(ADAPTER)});
const filename = require("node:path").resolve(process.argv[2]);
const source = require("node:fs").readFileSync(filename, "utf8");
const { code } = transform(source, { ...optionsFor(filename), filename });
let cache, locale;
const money = { format: (n) => n + locale, round: Math.round };
const modules = { money };
const react = { c: (size) => (cache ??= Array(size).fill(Symbol())), useId() {}, useMemo: () => home };
let home;
const hooks = {};
new Function("exports", "require", code)(hooks, (name) => modules[name] ?? react);
const stale = Object.keys(hooks).filter((name) => {
  [cache, home] = [undefined, []];
  const [, last] = ["en", "de"].map((each) => ((locale = each), hooks[name](1)));
  return String(last).includes("en");
});
console.log("The suite ran.");
process.exitCode = stale.length >= Number(process.argv[3] ?? 1) ? 1 : 0;`;

/** A module of hooks, each of which returns an array of one of these expressions. */
export const hooks = (...values) => `const { useId } = require("react");
const { format, round } = require("money");
${values.map((value, n) => `function use${n}(n) { useId(); return [${value}]; }\nexports.use${n} = use${n};`).join("\n")}
`;

/** A project whose tests are `node test.cjs FILE [how many stale hooks fail it]`. */
export function suite(files) {
  const made = project({ ...files, "test.cjs": RUNNER });
  const under = (name, ...args) => made.rote(name, "--", process.execPath, ...args);
  return { ...made, under };
}
