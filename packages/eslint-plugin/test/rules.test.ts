import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import typescript from "typescript-eslint";
import { describe, expect, test } from "vitest";
import { LINT_EXAMPLES } from "../../validations/test/catalogue/lint-examples.js";
import { RULE_EXAMPLES } from "../../validations/test/catalogue/rule-examples.js";
import plugin from "../src/index.js";
import { applySuggestion, HOSTS, JSX, linterFor } from "./lint.js";

const EXAMPLES = { ...RULE_EXAMPLES, ...LINT_EXAMPLES };
const ALL_RULES = Object.keys(plugin.rules);

const READS_REF = `function Meter() {
  const size = useRef(0);
  return <p title="日本語 🙂">{size.current}</p>;
}`;

const SHORT_LIST = `function Title({ text, id }) {
  useEffect(() => { document.title = text + id; }, [id]);
  return <p />;
}`;

const ruleIds = (messages) => messages.map(({ ruleId }) => ruleId);

describe.each(HOSTS)("ESLint $major", ({ major, ESLint, Linter }) => {
  const lint = linterFor(Linter);

  test("is the version under test", () => {
    expect(ESLint.version.split(".")[0]).toBe(major);
  });

  test.each([
    ["rules-of-hooks", "conditional-hook"],
    ["rules-of-hooks", "hook-in-class"],
    ["rules-of-hooks", "use-in-try"],
    ["hooks", "hook-as-value"],
    ["exhaustive-deps", "async-effect"],
    ["dependency-lists", "unstable-dependency"],
    ["exhaustive-deps", "missing-effect-dependency"],
    ["exhaustive-deps", "missing-memo-dependency"],
    ["capitalized-calls", "capitalized-call"],
    ["error-boundaries", "jsx-in-try"],
    ["exhaustive-effect-dependencies", "extra-effect-dependency"],
    ["globals", "global-reassigned"],
    ["immutability", "prop-mutated"],
    ["incompatible-library", "incompatible-library"],
    ["memo-dependencies", "extra-memo-dependency"],
    ["memoized-effect-dependencies", "unmemoized-effect-dependency"],
    ["no-deriving-state-in-effects", "state-derived-in-effect"],
    ["preserve-manual-memoization", "memo-not-preserved"],
    ["purity", "impure-call"],
    ["refs", "ref-written-in-render"],
    ["rule-suppression", "lint-suppression"],
    ["set-state-in-effect", "set-state-in-effect"],
    ["set-state-in-render", "set-state-in-render"],
    ["static-components", "component-created-in-render"],
    ["use-memo", "async-memo-callback"],
    ["void-use-memo", "memo-returns-nothing"],
  ])("%s reports %s with no settings, and accepts its fix", (rule, code) => {
    const { failing, fixed } = EXAMPLES[code];
    const options = { config: { linterOptions: { noInlineConfig: true } } };
    expect(ruleIds(lint(failing, [rule], options))).toContain(`rote/${rule}`);
    expect(lint(fixed, [rule], options)).toEqual([]);
  });

  test("the built package's recommended config works from import and require", async () => {
    const built = [
      await import("../dist/index.js").then((module) => module.default),
      createRequire(import.meta.url)("../dist/index.cjs"),
    ];
    for (const rote of built) {
      const eslint = new ESLint({
        overrideConfigFile: true,
        overrideConfig: [JSX, rote.configs.recommended, { plugins: { rote } }],
      });
      const [{ messages }] = await eslint.lintText(`${READS_REF}\n${SHORT_LIST}`, {
        filePath: "a.jsx",
      });
      expect(messages).toMatchObject([
        { ruleId: "rote/refs", severity: 2 },
        { ruleId: "rote/exhaustive-deps", severity: 1 },
      ]);
    }
  });

  test.each([
    ["as is", READS_REF],
    ["with a byte-order mark and CRLF", `\ufeff${READS_REF.replaceAll("\n", "\r\n")}`],
  ])("a report has the exact span, the related place and the fix, %s", (_name, source) => {
    const message = expect.stringMatching(
      /^`size.current` is read during render\..*\(line 2\).*event handler/,
    );
    expect(lint(source, ["refs"])).toMatchObject([
      { line: 3, column: 29, endLine: 3, endColumn: 41, message },
    ]);
  });

  test("all rules share one analysis", () => {
    const events = [];
    const logger = { logEvent: (_filename, { kind }) => events.push(kind) };
    lint(READS_REF, ALL_RULES, { config: { settings: { rote: { logger } } } });
    expect(events).toEqual(["CompileDiagnostic", "CompileSuccess"]);
  });

  test("a suggestion completes a dependency list", () => {
    const fixed = applySuggestion(SHORT_LIST, lint(SHORT_LIST, ["exhaustive-deps"])[0]);
    expect(fixed).toContain("[id, text]");
    expect(lint(fixed, ["exhaustive-deps"])).toEqual([]);
  });

  test("the two older rules allow what they always have", () => {
    expect(lint(EXAMPLES["extra-effect-dependency"].failing, ["exhaustive-deps"])).toEqual([]);
    expect(lint(EXAMPLES["hook-as-value"].failing, ["rules-of-hooks"])).toEqual([]);
  });

  test.each(["rote", "react-hooks"])("a disable comment under the name %s is used", (namespace) => {
    const source = SHORT_LIST.replace(
      "[id]);",
      `[id]); // eslint-disable-line ${namespace}/exhaustive-deps`,
    );
    const config = { linterOptions: { reportUnusedDisableDirectives: "error" } };
    expect(lint(source, ["exhaustive-deps"], { namespace, config })).toEqual([]);
  });

  test("a comment on the first line of a list covers its entries", () => {
    const source = (comment) => `function useA(a, b) {
      return useMemo(() => f(a), [ ${comment}
        a,
        b,
      ]);
    }`;
    expect(lint(source(""), ["exhaustive-deps"])).toMatchObject([{ line: 2 }]);
    expect(
      lint(source("// eslint-disable-line rote/exhaustive-deps"), ["exhaustive-deps"]),
    ).toEqual([]);
  });

  test.each([
    [
      "the last read of a ref in a cleanup",
      `useEffect(() => () => {
        if (a.current)
          stop(a.current); // here
      }, [a]);`,
    ],
    [
      "the hook's name, for the list of a callback that is made elsewhere",
      `return useCallback( // here
        debounce(() => f(a)),
        [b.id(), OUTER],
      );`,
    ],
    [
      "the hook's name, where that list is no array",
      `return useCallback( // here
        debounce(() => f(a)),
        b,
      );`,
    ],
    [
      "a literal entry",
      `useEffect(() => f(a), [
        a,
        "b", // here
      ]);`,
    ],
  ])("one comment is enough at %s", (_name, body) => {
    const source = `function useA(a, b) { ${body} }`;
    expect(lint(source, ["exhaustive-deps"])).not.toEqual([]);
    const disabled = source.replace("here", "eslint-disable-line rote/exhaustive-deps");
    expect(lint(disabled, ["exhaustive-deps"])).toEqual([]);
  });

  test("takes the options and settings of eslint-plugin-react-hooks", () => {
    const source = SHORT_LIST.replace("useEffect", "useLateEffect");
    const withRule = (options) => ({ rules: { "rote/exhaustive-deps": ["error", options] } });
    const count = (config, text = source) => lint(text, ["exhaustive-deps"], { config }).length;
    expect(count({})).toBe(0);
    expect(count(withRule({ additionalHooks: "(useLateEffect|useOther)" }))).toBe(1);
    expect(count({ settings: { "react-hooks": { additionalEffectHooks: "useLate" } } })).toBe(1);
    const unlisted = SHORT_LIST.replace(", [id]", "");
    expect(count(withRule({ requireExplicitEffectDeps: true }), unlisted)).toBe(1);

    const fixOf = (config) => lint(SHORT_LIST, ["exhaustive-deps"], { config })[0].fix?.text;
    expect(fixOf({})).toBeUndefined();
    expect(fixOf(withRule({ enableDangerousAutofixThisMayCauseInfiniteLoops: true }))).toBe(
      ", text",
    );
    expect(lint(source, ["config"], { config: withRule({ additionalHooks: "(" }) })).toMatchObject([
      { ruleId: "rote/config", message: expect.stringContaining("additionalHooks") },
    ]);
  });

  test("a declaration file is left alone", () => {
    const source = "export const size: number; export function useSize(): number;";
    const config = { files: ["**/*.ts"], languageOptions: { parser: typescript.parser } };
    expect(lint(source, ALL_RULES, { config, filename: "a.d.ts" })).toEqual([]);
  });

  test("works beside typescript-eslint's parser", () => {
    const source = READS_REF.replace("useRef(0)", "useRef<number>(0 as number)");
    const config = { languageOptions: { parser: typescript.parser } };
    expect(ruleIds(lint(source, ["refs"], { config, filename: "a.tsx" }))).toEqual(["rote/refs"]);
  });

  test("settings.rote holds the compiler's options, and cannot make a rule throw", () => {
    const withOptions = (rote) =>
      ruleIds(lint(READS_REF, ["refs", "config"], { config: { settings: { rote } } }));
    expect(withOptions({ compilationMode: "annotation" })).toEqual([]);
    expect(withOptions({ panicThreshold: "all_errors" })).toEqual(["rote/refs"]);
    expect(withOptions({ target: "16" })).toEqual(["rote/config"]);
  });

  test("a file that only ESLint's parser reads is reported, not passed in silence", () => {
    const parser = {
      parse: (text, options) =>
        typescript.parser.parseForESLint(text.replace("§", "_"), options).ast,
    };
    const config = { languageOptions: { parser } };
    expect(lint(`${READS_REF}\n§;`, ["refs", "unsupported-syntax"], { config })).toMatchObject([
      {
        ruleId: "rote/unsupported-syntax",
        line: 5,
        message: expect.stringContaining("cannot parse"),
      },
    ]);
  });
});

test("the docs list every rule with its recommended severity", () => {
  const docs = readFileSync(new URL("../../../docs/eslint.md", import.meta.url), "utf8");
  const listed = [...docs.matchAll(/^\| `([a-z-]+)` +\| (\w*) *\|/gm)].map(([, name, level]) => [
    name,
    level,
  ]);
  const { rules } = plugin.configs.recommended;
  expect(listed.sort()).toEqual(
    ALL_RULES.map((name) => [name, rules[`rote/${name}`] ?? ""]).sort(),
  );
});
