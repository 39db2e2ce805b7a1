// Lints the current folder with a plugin's recommended rules, and prints the milliseconds.
import type * as Eslint from "eslint";
import { requireOwn, requirePeer } from "../places.js";
import { sum } from "../sampling.js";

export interface LintTimes {
  readonly rules: number;
  readonly whole: number;
}

const { ESLint } = requirePeer("eslint") as typeof Eslint;
const recommended: Eslint.Linter.Config =
  process.argv[2] === "Rote"
    ? requireOwn("@rote/eslint-plugin").configs.recommended
    : requirePeer("eslint-plugin-react-hooks").configs.flat.recommended;
const parser = requirePeer("@typescript-eslint/parser");

const results = await new ESLint({
  overrideConfigFile: true,
  overrideConfig: [{ files: ["**/*.{jsx,ts,tsx}"], languageOptions: { parser } }, recommended],
  allowInlineConfig: false,
  stats: true,
}).lintFiles("src");

const unread = results.find(({ fatalErrorCount }) => fatalErrorCount > 0);
if (unread !== undefined) throw new Error(`${unread.filePath}: ${unread.messages[0]!.message}`);
const rules = results
  .flatMap(({ stats }) => stats!.times.passes)
  .flatMap((pass) => Object.values(pass.rules ?? {}));
const times: LintTimes = { rules: sum(rules.map(({ total }) => total)), whole: performance.now() };
console.log(JSON.stringify(times));
